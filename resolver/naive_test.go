package resolver_test

import (
	"fmt"
	"math/big"
	"slices"
)

// This file is a second, naive meaning of the rule language, which shares no
// code with the real one. It does everything at once and in order, with big
// fractions, and finds odds by playing every sequence of dice.

// A thing is any value. True is 1, an actor is its number, and a pool has its dice, highest first, beside its sum.
type thing struct {
	*big.Rat
	dice []int64
}

func whole(n int64) thing { return thing{Rat: new(big.Rat).SetInt64(n)} }

func whether(holds bool) thing {
	if holds {
		return whole(1)
	}
	return whole(0)
}

func poolOf(dice []int64) thing {
	slices.Sort(dice)
	slices.Reverse(dice)
	var sum int64
	for _, d := range dice {
		sum += d
	}
	return thing{whole(sum).Rat, dice}
}

func (t thing) holds() bool { return t.Sign() != 0 }

func (t thing) int() int64 {
	if !t.IsInt() {
		panic(misplay{})
	}
	return t.Num().Int64()
}

func (t thing) floor() thing { return whole(new(big.Int).Div(t.Num(), t.Denom()).Int64()) }

// A misplay is an error in the rules.
type misplay struct{}

func reckon(op string, x, y thing) thing {
	z, order := new(big.Rat), x.Cmp(y.Rat)
	if (op == "/" || op == "mod") && !y.holds() {
		panic(misplay{})
	}
	switch op {
	case "+":
		z.Add(x.Rat, y.Rat)
	case "-":
		z.Sub(x.Rat, y.Rat)
	case "*":
		z.Mul(x.Rat, y.Rat)
	case "/":
		z.Quo(x.Rat, y.Rat)
	case "mod":
		return reckon("-", x, reckon("*", y, reckon("/", x, y).floor()))
	case "min", "max":
		if z = x.Rat; order > 0 == (op == "min") {
			z = y.Rat
		}
	default:
		return whether(slices.Contains([][]string{{"<", "<=", "!="}, {"==", "<=", ">="}, {">", ">=", "!="}}[order+1], op))
	}
	if z.Num().BitLen() > 50 || z.Denom().BitLen() > 50 {
		panic(misplay{})
	}
	return thing{Rat: z}
}

// The naive bout has four actors, two a side. Each has two numbers, a truth and a counter.
const (
	actors      = 4
	naiveStates = 3
	naiveRules  = "stat might = 0\nstate hp = 0\nstate mp = 0\nstate angry = false\ncounter tally\n"
)

type cells [actors][naiveStates + 1]int64

// A world is one play of an action. Actor n has might n, and is on side n / 2.
type world struct {
	cells
	fallen   [actors]bool
	targets  []int64
	round    int64
	locals   map[string]thing
	target   int64
	it       []int64
	returned bool
	result   thing

	path   *[]choice
	thrown int
	chance float64
}

// A choice is which of so many equal ways a throw went.
type choice struct{ way, of int }

func (w *world) throw(faces []int64) int64 {
	if w.thrown == len(*w.path) {
		*w.path = append(*w.path, choice{0, len(faces)})
	}
	w.thrown++
	w.chance /= float64(len(faces))
	return faces[(*w.path)[w.thrown-1].way]
}

const misplayed = "an error"

func (w world) play(action func(*world)) (outcome string, chance float64) {
	defer func() {
		if problem := recover(); problem == (misplay{}) {
			outcome, chance = misplayed, w.chance
		} else if problem != nil {
			panic(problem)
		}
	}()
	w.locals, w.chance, w.target = map[string]thing{}, 1, w.targets[0]
	action(&w)
	return fmt.Sprint(w.cells), w.chance
}

// odds returns the chance of each way that an action can leave the world, or nil if the dice fall in too many ways.
func (w world) odds(action func(*world)) map[string]float64 {
	odds := map[string]float64{}
	var path []choice
	w.path = &path
	for range 600 {
		outcome, chance := w.play(action)
		odds[outcome] += chance
		for len(path) > 0 && path[len(path)-1].way == path[len(path)-1].of-1 {
			path = path[:len(path)-1]
		}
		if len(path) == 0 {
			return odds
		}
		path[len(path)-1].way++
	}
	return nil
}
