package graph

import "slices"

// names numbers texts in the order that they come.
type names struct {
	numbers map[string]int32
	bytes   int
}

func (n *names) number(text []byte) (number int32, isNew bool) {
	if number, known := n.numbers[string(text)]; known {
		return number, false
	}
	if n.numbers == nil {
		n.numbers = map[string]int32{}
	}
	number = int32(len(n.numbers))
	n.numbers[string(text)], n.bytes = number, n.bytes+len(text)
	return number, true
}

// An index numbers situations in the order that they come. It is a hash table
// of its own because a lookup for each edge is most of the time to build a graph.
type index struct {
	width int     // states in a situation
	rows  []int64 // for each, its position and then its states
	slots []int32 // 1 + a number, or 0
	len   int32
}

func (x *index) row(n int32) (position int32, states []int64) {
	row := x.rows[int(n)*(1+x.width):][:1+x.width]
	return int32(row[0]), row[1:]
}

func (x *index) find(position int32, states []int64) (n int32, isNew bool) {
	if 2*int(x.len) >= len(x.slots) {
		x.slots = make([]int32, max(1<<10, 4*len(x.slots)))
		for n := range x.len {
			*x.slot(x.row(n)) = 1 + n
		}
	}
	slot := x.slot(position, states)
	if isNew = *slot == 0; isNew {
		x.rows = append(append(room(x.rows, 1+x.width), int64(position)), states...)
		x.len++
		*slot = x.len
	}
	return *slot - 1, isNew
}

// slot returns the slot that holds a situation, or else the empty one that would.
func (x *index) slot(position int32, states []int64) *int32 {
	hash := uint64(position)
	for _, s := range states {
		hash = (hash<<13 | hash>>51) + hash + uint64(s)
	}
	for i := (hash ^ hash>>32) * 0x9e3779b97f4a7c15 >> 32; ; i++ {
		slot := &x.slots[i&uint64(len(x.slots)-1)]
		if *slot == 0 {
			return slot
		} else if p, s := x.row(*slot - 1); p == position && slices.Equal(s, states) {
			return slot
		}
	}
}

// room makes room for n more items by doubling a list, which copies far less than append does for long ones.
func room[T int64 | Edge | Node](list []T, n int) []T {
	if len(list)+n <= cap(list) {
		return list
	}
	return append(make([]T, 0, 2*len(list)+n), list...)
}
