package parquetfile

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/parquet-go/parquet-go"

	"boutsim/internal/rows"
)

// Groups returns how many row groups the file has.
func (r *Reader) Groups() int { return len(r.file.RowGroups()) }

// ReadGroup fills a batch with one row group of a file that a [Writer] made with those columns.
func (r *Reader) ReadGroup(index int, columns []rows.Column, into *rows.Batch) (err error) {
	defer survive(&err)
	group := r.file.RowGroups()[index]
	if !slices.EqualFunc(r.Columns(), columns, func(name string, c rows.Column) bool { return name == c.Name }) {
		return errors.New("its columns are not those of its scenario")
	} else if n := group.NumRows(); n < 1 || n > int64(rows.GroupLen(len(columns))) {
		return fmt.Errorf("a row group has %d rows", n)
	}
	into.Len = int(group.NumRows())
	into.Columns = slices.Grow(into.Columns[:0], len(columns))[:len(columns)]
	for i, chunk := range group.ColumnChunks() {
		ints, err := appendChunk(into.Columns[i].Ints[:0], chunk, columns[i])
		if err != nil {
			return fmt.Errorf("column %s: %w", columns[i].Name, err)
		} else if len(ints) != into.Len {
			return fmt.Errorf("column %s has %d values for %d rows", columns[i].Name, len(ints), into.Len)
		}
		into.Columns[i] = rows.Values{Ints: ints, Low: slices.Min(ints), High: slices.Max(ints)}
	}
	return nil
}

func appendChunk(ints []int64, chunk parquet.ColumnChunk, c rows.Column) ([]int64, error) {
	pages := chunk.Pages()
	defer pages.Close()
	for {
		page, err := pages.ReadPage()
		if errors.Is(err, io.EOF) {
			return ints, nil
		} else if err != nil {
			return nil, err
		}
		if page.Dictionary() != nil {
			ints, err = appendCoded(ints, page, c)
		} else {
			ints, err = appendValues(ints, page, c)
		}
		parquet.Release(page)
		if err != nil {
			return nil, err
		}
	}
}

// appendCoded gives what [appendValues] would, but looks at each entry of the dictionary only once.
func appendCoded(ints []int64, page parquet.Page, c rows.Column) ([]int64, error) {
	entries, err := appendValues(nil, page.Dictionary().Page(), c)
	if err != nil {
		return nil, err
	}
	data := page.Data()
	codes, levels := data.Int32(), page.DefinitionLevels()
	for row := range int(page.NumValues()) {
		if len(levels) > 0 && levels[row] == 0 {
			ints = append(ints, rows.Null)
		} else {
			ints, codes = append(ints, entries[codes[0]]), codes[1:]
		}
	}
	return ints, nil
}

func appendValues(ints []int64, page parquet.Page, c rows.Column) ([]int64, error) {
	reader, values := page.Values(), make([]parquet.Value, 1024)
	for {
		n, err := reader.ReadValues(values)
		for _, v := range values[:n] {
			switch {
			case c.Kind != rows.Word: // a boolean reads as 0 or 1
				ints = append(ints, v.Int64())
			case v.IsNull():
				ints = append(ints, rows.Null)
			default:
				word := slices.Index(c.Words, v.String())
				if word < 0 {
					return nil, fmt.Errorf("its scenario has no %q", v.String())
				}
				ints = append(ints, int64(word))
			}
		}
		if errors.Is(err, io.EOF) {
			return ints, nil
		} else if err != nil {
			return nil, err
		}
	}
}
