package encounter

import "boutsim/internal/rows"

func newBatch(columns, width int) *rows.Batch {
	batch := &rows.Batch{Columns: make([]rows.Values, columns)}
	for i := range batch.Columns {
		batch.Columns[i].Ints = make([]int64, width)
	}
	return batch
}

// put writes a row into a batch, and widens the columns' bounds to hold it. If it is the only one so far, it sets them.
func put(batch *rows.Batch, at int, row []int64, only bool) {
	for i, value := range row {
		c := &batch.Columns[i]
		switch {
		case only:
			c.Low, c.High = value, value
		case c.Low == c.High && value != c.Low:
			for j := range c.Ints[:batch.Len] {
				c.Ints[j] = c.Low
			}
		}
		c.Ints[at], c.Low, c.High = value, min(c.Low, value), max(c.High, value)
	}
}
