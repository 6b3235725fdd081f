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
	memoBits    = 7
	memoInputs  = 4  // the most that a remembered program reads
	usesToMemos = 64 // so that a cast of many different sheets does not fill the memory
)

// A memo is a program's table, or its one outcome if it rolls nothing, for some inputs.
type memo struct {
	inputs  [memoInputs]int64
	table   *play.Table
	certain bool
	outcome play.Outcome
}

// recall finds the cue's memo for the scene, which is blank if the scene is new. The plain method keeps none.
func (r *Referee) recall() {
	l := r.cue
	if l.memos == nil {
		if r.memo, l.uses = nil, l.uses+1; l.uses < usesToMemos || len(l.Inputs) > memoInputs || r.limits.Steps == 0 {
			return
		}
		r.size += l.makeMemos()
	}
	var inputs [memoInputs]int64
	var hash uint64
	for i := range l.Inputs {
		inputs[i] = l.Inputs[i].Input(r.scene)
		hash = (hash + uint64(inputs[i])) * 0x9e3779b97f4a7c15
	}
	m := &l.memos[hash>>(64-memoBits)]
	if r.memo = m; m.inputs[0] != inputs[0] || m.inputs[1] != inputs[1] || m.inputs[2] != inputs[2] || m.inputs[3] != inputs[3] {
		m.inputs, m.table, m.certain = inputs, nil, false
	}
}

// makeMemos makes room for every outcome at once, so that a warm bout allocates nothing. It returns their size, as in instructions.
func (l *loaded) makeMemos() int {
	l.memos = make([]memo, 1<<(memoBits*min(len(l.Inputs), 1)))
	each := len(l.Changes) + len(l.Gains) + len(l.Results)
	if len(l.Rolls) == 0 {
		changes, results := make([]play.Change, len(l.memos)*(each-len(l.Results))), make([]number.Value, len(l.memos)*len(l.Results))
		for i := range l.memos {
			o := &l.memos[i].outcome
			o.Changes, o.Gains, o.Results = carve(&changes, len(l.Changes)), carve(&changes, len(l.Gains)), carve(&results, len(l.Results))
		}
	}
	return len(l.memos) * (4 + each)
}

func carve[T play.Change | number.Value](from *[]T, n int) (part []T) {
	part, *from = slices.Clip((*from)[:n]), (*from)[n:]
	return part
}

func (m *memo) keep(o *play.Outcome) {
	kept := &m.outcome
	kept.Changes, kept.Gains, kept.Results = append(kept.Changes[:0], o.Changes...), append(kept.Gains[:0], o.Gains...), append(kept.Results[:0], o.Results...)
	kept.Fault, m.certain = o.Fault, true
}
