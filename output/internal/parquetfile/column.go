package parquetfile

import (
	"slices"

	"boutsim/internal/rows"
)

// A column gathers the values of one row group. It takes the least costly of
// three forms that can hold them:
//
//	constant  one distinct value, and nothing for each row
//	coded     up to 256 distinct values, and a byte for each row
//	wide      eight bytes for each row
//
// What is stored follows from the values and their order alone. A batch's bounds
// serve only as a short cut.
type column struct {
	rows.Column
	room int // the rows of a full group

	len      int
	distinct []int64 // in order of first appearance
	codes    []byte  // indexes into distinct; may stay empty while that has one entry
	wide     bool
	ints     []int64 // every value, in place of distinct and codes, once wide

	// A value's low byte picks its slot, where the code of the latest such value
	// is kept. Within a range of 256 no two values share a slot.
	slotValue [256]int64
	slotCode  [256]byte

	least, greatest []byte // the statistics, which must last until the commit
}

func (c *column) reset() {
	c.len, c.wide = 0, c.Kind == rows.Serial
	c.distinct, c.codes, c.ints = c.distinct[:0], c.codes[:0], c.ints[:0]
	for slot := range c.slotValue {
		c.slotValue[slot] = int64(slot) + 1 // belongs to the next slot, so it matches nothing
	}
}

func (c *column) add(v *rows.Values, n int) {
	if v.Low == v.High {
		c.addRun(v.Low, n)
	} else {
		c.addEach(v.Ints[:n])
	}
}

func (c *column) addRun(value int64, n int) {
	if !c.wide {
		if code, ok := c.learn(value); ok {
			if len(c.distinct) > 1 || len(c.codes) > 0 {
				fill(c.extendCodes(n), code)
			}
			c.len += n
			return
		}
		c.widen()
	}
	c.ints = slices.Grow(c.ints, max(n, c.room-c.len))[:c.len+n]
	fill(c.ints[c.len:], value)
	c.len += n
}

func (c *column) addEach(values []int64) {
	if !c.wide {
		codes := c.extendCodes(len(values))
		done := c.recall(codes, values)
		for done < len(values) {
			if _, ok := c.learn(values[done]); !ok {
				break
			}
			done += c.recall(codes[done:], values[done:])
		}
		c.len += done
		if values = values[done:]; len(values) == 0 {
			return
		}
		c.widen()
	}
	c.ints = append(slices.Grow(c.ints, max(0, c.room-c.len)), values...)
	c.len += len(values)
}

// recall codes values up to the first that is not in its slot, and returns how
// many it coded. This loop is most of the time that a file takes.
func (c *column) recall(codes []byte, values []int64) int {
	slotValue, slotCode := &c.slotValue, &c.slotCode
	i := 0
	for ; i+4 <= len(values); i += 4 { // the loop below, four at a time
		four, out := (*[4]int64)(values[i:i+4]), (*[4]byte)(codes[i:i+4])
		w, x, y, z := four[0], four[1], four[2], four[3]
		if slotValue[byte(w)] != w || slotValue[byte(x)] != x || slotValue[byte(y)] != y || slotValue[byte(z)] != z {
			break
		}
		out[0], out[1], out[2], out[3] = slotCode[byte(w)], slotCode[byte(x)], slotCode[byte(y)], slotCode[byte(z)]
	}
	for ; i < len(values) && slotValue[byte(values[i])] == values[i]; i++ {
		codes[i] = slotCode[byte(values[i])]
	}
	return i
}

// learn puts a value in its slot and returns its code, unless the codes have run out.
func (c *column) learn(value int64) (code byte, ok bool) {
	i := slices.Index(c.distinct, value)
	if i < 0 {
		if i = len(c.distinct); i == len(c.slotCode) {
			return 0, false
		}
		c.distinct = append(c.distinct, value)
	}
	c.slotValue[byte(value)], c.slotCode[byte(value)] = value, byte(i)
	return byte(i), true
}

// extendCodes returns the place for the codes of n more rows, having written out
// those of a constant start.
func (c *column) extendCodes(n int) []byte {
	written := len(c.codes)
	c.codes = slices.Grow(c.codes, max(c.len+n, c.room)-written)[:c.len+n]
	clear(c.codes[written:c.len])
	return c.codes[c.len:]
}

func (c *column) widen() {
	c.wide = true
	c.ints = slices.Grow(c.ints, c.room)
	for _, code := range c.codes[:c.len] {
		c.ints = append(c.ints, c.distinct[code])
	}
}

func (c *column) constant() bool {
	return !c.wide && len(c.distinct) == 1
}

// present returns every value that occurs, some perhaps more than once.
func (c *column) present() []int64 {
	if c.wide {
		return c.ints
	}
	return c.distinct
}

// fill sets every element, at the speed of copy.
func fill[T byte | int64](s []T, value T) {
	s[0] = value
	for n := 1; n < len(s); n *= 2 {
		copy(s[n:], s[:n])
	}
}
