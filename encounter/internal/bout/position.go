package bout

import (
	"encoding/binary"
	"slices"
)

// A Position is all that the future of a bout at a stop depends on, other than
// its States and its streams. Rounds that are alike count as one.
type Position struct {
	marks                      [8]int
	fallen, order, roles, fell []int32
	budgets, base, sum         []int64
}

func (b *Bout) marks() [8]int {
	round := min(b.Round, b.rules.horizon())
	switch b.phase {
	case between:
		round = min(round, b.rules.horizon()-1)
	case ended:
		round = 0
	default:
	}
	return [...]int{int(b.phase), round, b.seat, b.step, b.Action, b.Opener + 1, b.owner, b.draws}
}

// Position returns the bout's position.
func (b *Bout) Position() *Position {
	return &Position{
		b.marks(), slices.Clone(b.Fallen), slices.Clone(b.Order), slices.Clone(b.Roles), slices.Clone(b.fell),
		slices.Clone(b.budgets), slices.Clone(b.base), slices.Clone(b.sum),
	}
}

// AppendPosition appends a key that is equal for equal positions.
func (b *Bout) AppendPosition(key []byte) []byte {
	marks := b.marks()
	key = appendList(appendList(appendList(appendList(key, marks[:]), b.Fallen), b.Order), b.Roles)
	return appendList(appendList(appendList(appendList(key, b.fell), b.budgets), b.base), b.sum)
}

func appendList[N int | int32 | int64](key []byte, list []N) []byte {
	key = binary.AppendUvarint(key, uint64(len(list)))
	for _, n := range list {
		key = binary.AppendUvarint(key, uint64(n))
	}
	return key
}

// Restore puts the bout in a position, with its counters at 0. It can then take an outcome of the chance that it stopped for.
func (b *Bout) Restore(p *Position, states []int64) {
	m := &p.marks
	b.phase, b.Round, b.seat, b.step, b.Action, b.Opener, b.owner, b.draws = Phase(m[0]), m[1], m[2], m[3], m[4], m[5]-1, m[6], m[7]
	b.Order, b.Roles = append(b.Order[:0], p.order...), append(b.Roles[:0], p.roles...)
	if b.rules.Opening == Simultaneous {
		b.fell, b.base, b.sum = append(b.fell[:0], p.fell...), append(b.base[:0], p.base...), append(b.sum[:0], p.sum...)
	}
	copy(b.budgets, p.budgets)
	copy(b.States, states)
	clear(b.Counters)
	b.Fault = nil
	if !slices.Equal(b.Fallen, p.fallen) {
		copy(b.Fallen, p.fallen)
		b.recount()
	}
}
