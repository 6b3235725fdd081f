package resolver

import (
	"slices"

	"boutsim/internal/number"
	"boutsim/internal/play"
)

// A memory holds what a program gave lately, by what it read of the scene. In a
// party most of the time goes to choosing targets and checking defeat, and this
// spares them the prelude. Forgetting costs only time.
type memory struct {
	uses  int
	memos []memo // nil until the program has been used often
}

const (
	mostMemos   = 128
	inputBits   = 16
	memoInputs  = 64 / inputBits // the most that a remembered program reads
	usesToMemos = 64             // so that a cast of many different sheets does not fill the memory
)

// A memo is a program's table, or its one outcome if it rolls nothing, for some inputs. Two fit in a cache line.
type memo struct {
	inputs  uint64
	table   *play.Table
	outcome *play.Outcome // room for it
	result  int32         // a copy of the outcome's, if it is small
	certain bool          // the outcome is filled in
	small   bool
}

// recall finds the cue's memo for the scene, which is blank if the scene is new. The plain method keeps none.
func (r *Referee) recall(l *loaded, scene *play.Scene) *memo {
	if l.memos == nil {
		if l.uses++; l.uses < usesToMemos || len(l.Inputs) > memoInputs || r.limits.Steps == 0 {
			return nil
		}
		r.size += l.makeMemos()
	}
	var inputs, all, hash uint64
	for i := range l.Inputs {
		input := uint64(l.Inputs[i].Input(scene) + 1<<(inputBits-1))
		inputs, all, hash = inputs<<inputBits|input, all|input, hash*53+input // near values stay near in memory
	}
	if all >= 1<<inputBits {
		return nil
	}
	m := &l.memos[hash&uint64(len(l.memos)-1)]
	if m.inputs != inputs {
		*m = memo{inputs: inputs, outcome: m.outcome}
	}
	return m
}

// makeMemos makes room for every outcome at once, so that a warm bout allocates nothing. It returns their size, as in instructions.
func (l *loaded) makeMemos() int {
	n := mostMemos
	if len(l.Inputs) == 0 {
		n = 1
	}
	l.memos = make([]memo, n)
	if len(l.Rolls) > 0 {
		return n
	}
	outcomes := make([]play.Outcome, n)
	changes, results := make([]play.Change, n*(len(l.Changes)+len(l.Gains))), make([]number.Value, n*len(l.Results))
	for i := range outcomes {
		outcomes[i] = play.Outcome{Changes: carve(&changes, len(l.Changes)), Gains: carve(&changes, len(l.Gains)), Results: carve(&results, len(l.Results))}
		l.memos[i].outcome = &outcomes[i]
	}
	return n * (4 + len(l.Changes) + len(l.Gains) + len(l.Results))
}

func carve[T play.Change | number.Value](from *[]T, n int) (part []T) {
	part, *from = slices.Clip((*from)[:n]), (*from)[n:]
	return part
}

func (m *memo) keep(o *play.Outcome) {
	kept := m.outcome
	kept.Changes, kept.Gains, kept.Results = append(kept.Changes[:0], o.Changes...), append(kept.Gains[:0], o.Gains...), append(kept.Results[:0], o.Results...)
	kept.Fault, m.certain = o.Fault, true
	if len(o.Results) > 0 {
		m.result = int32(o.Results[0].Num)
		m.small = o.Results[0] == number.Int(int64(m.result))
	}
}
