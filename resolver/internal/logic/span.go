package logic

import (
	"boutsim/internal/number"
	"boutsim/resolver/internal/dice"
)

// A Span is the numbers between two ends. The zero Span is all numbers.
type Span struct {
	Whole     bool // it holds no fraction
	Low, High End
}

// An End limits a span on one side. The zero End does not.
type End struct {
	at          number.Value
	set, strict bool
}

// At returns an end that is itself in the span.
func At(v number.Value) End { return End{at: v, set: true} }

// where returns the part of a span that is below, equal to or above a bound.
func (s Span) where(order dice.Test, bound number.Value) Span {
	end := End{at: bound, set: true, strict: order != dice.Equal}
	if order != dice.Below {
		s.Low = s.Low.tightened(end, +1)
	}
	if order != dice.Above {
		s.High = s.High.tightened(end, -1)
	}
	return s
}

// tightened returns whichever end lies further in a direction.
func (e End) tightened(other End, inward int) End {
	if order := inward * number.Compare(other.at, e.at); !e.set || order > 0 || order == 0 && other.strict {
		return other
	}
	return e
}

func (s Span) empty() bool {
	if !s.Low.set || !s.High.set {
		return false
	}
	least, strict := s.Low.at, s.Low.strict
	if s.Whole && (strict || least.Den != 0) {
		next, fits := number.Add(number.Floor(least), number.Int(1))
		if !fits {
			return true
		}
		least, strict = next, false
	}
	order := number.Compare(least, s.High.at)
	return order > 0 || order == 0 && (strict || s.High.strict)
}
