package parquetfile

import (
	"strconv"

	"boutsim/internal/rows"
)

// A Field is a named value of a row.
type Field struct {
	Name string
	Text string // a word, or else a whole number, true, false or null
	Word bool
}

const null = "null"

// Fields returns a row as [Reader.Find] would, had it been stored.
func Fields(columns []rows.Column, row []int64) []Field {
	var fields []Field
	for i, c := range columns {
		f := Field{Name: c.Name, Text: strconv.FormatInt(row[i], 10)}
		switch {
		case c.Kind == rows.Truth:
			f.Text = strconv.FormatBool(row[i] != 0)
		case c.Kind == rows.Word && row[i] == rows.Null:
			f.Text = null
		case c.Kind == rows.Word:
			f.Text, f.Word = c.Words[row[i]], true
		}
		fields = append(fields, f)
	}
	return fields
}
