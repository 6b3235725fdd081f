package bout

import "encoding/binary"

// AppendPosition appends all that the future of a bout at a stop depends on,
// other than its States and its streams. Rounds that are alike count as one.
func (b *Bout) AppendPosition(p []byte) []byte {
	round := min(b.Round, b.rules.horizon())
	switch b.phase {
	case between:
		round = min(round, b.rules.horizon()-1)
	case ended:
		round = 0
	default:
	}
	p = appendList(p, []int{int(b.phase), round, b.seat, b.step, b.Action, b.Opener, b.owner, b.draws})
	p = appendList(appendList(appendList(p, b.Fallen), b.Order), b.Roles)
	return appendList(appendList(appendList(appendList(p, b.budgets), b.base), b.sum), b.fell)
}

// Restore puts the bout in a position, with its counters at 0. It can then take an outcome of the chance that it stopped for.
func (b *Bout) Restore(p []byte, states []int64) {
	var room [8]int
	n := readList(&p, room[:0])
	b.phase, b.Round, b.seat, b.step, b.Action, b.Opener, b.owner, b.draws = Phase(n[0]), n[1], n[2], n[3], n[4], n[5], n[6], n[7]
	b.Fallen, b.Order, b.Roles = readList(&p, b.Fallen), readList(&p, b.Order), readList(&p, b.Roles)
	b.budgets, b.base, b.sum, b.fell = readList(&p, b.budgets), readList(&p, b.base), readList(&p, b.sum), readList(&p, b.fell)
	copy(b.States, states)
	clear(b.Counters)
	b.Fault = nil
	b.recount()
}

func appendList[N int | int32 | int64](p []byte, list []N) []byte {
	p = binary.AppendVarint(p, int64(len(list)))
	for _, n := range list {
		p = binary.AppendVarint(p, int64(n))
	}
	return p
}

func readList[N int | int32 | int64](p *[]byte, list []N) []N {
	length, size := binary.Varint(*p)
	list, *p = list[:0], (*p)[size:]
	for range length {
		n, size := binary.Varint(*p)
		list, *p = append(list, N(n)), (*p)[size:]
	}
	return list
}
