// Package rows holds the shape in which trials pass from the encounter, which
// plays them, to the output, which stores them: batches of integer columns.
package rows

// A Kind says what the integers of a column stand for.
type Kind uint8

// The kinds of column.
const (
	Serial Kind = iota // whole numbers that never fall from row to row, such as the trial
	Whole              // any whole numbers
	Truth              // 0 for false and 1 for true
	Word               // an index into the column's Words, or Null
)

// Null stands in a Word column where there is no word.
const Null = -1

// A Column describes one column of every batch in a run.
type Column struct {
	Name  string
	Kind  Kind
	Words []string
}

// Values is one column of one batch. Every value lies in Low..High, although
// neither bound need occur. When the two are equal, that is the value of every
// row and Ints must not be read.
type Values struct {
	Ints      []int64
	Low, High int64
}

// At returns the value in a row.
func (v *Values) At(row int) int64 {
	if v.Low == v.High {
		return v.Low
	}
	return v.Ints[row]
}

// A Batch is a run of consecutive rows. Its maker reuses it, so whoever is
// handed one copies what they keep.
type Batch struct {
	Len     int
	Columns []Values
}

// GroupLen returns how many rows are stored together: at most 131,072 rows or
// 32 MiB of integers. It is a power of two and depends on the columns alone, so
// that files do not depend on the number of workers.
func GroupLen(columns int) int {
	n := 1 << 17
	for n > 1 && n*columns*8 > 32<<20 {
		n /= 2
	}
	return n
}

// A Group gathers batches and stores them as one piece.
type Group interface {
	// Add appends a batch. Where batches begin and end must not change what is stored.
	Add(*Batch)
	// Seal does the work of encoding, beside other groups.
	Seal() error
	// Commit stores the sealed group after those before it, and leaves it empty.
	Commit() error
}
