package parquetfile

import (
	"cmp"
	"encoding/binary"
	"errors"
	"io"

	"github.com/parquet-go/parquet-go/encoding/thrift"
	"github.com/parquet-go/parquet-go/format"
)

// No checksum covers a footer or a page's header, and parquet-go allocates whatever size it
// finds there. One flipped bit could so exhaust memory, which no recover survives.
var errSize = errors.New("a size is beyond what the file can hold")

// section reads a part of a file, if the file has it.
func section(in io.ReaderAt, size, offset, length int64) ([]byte, error) {
	if offset < 0 || length < 0 || length > size-offset {
		return nil, errSize
	}
	data := make([]byte, length)
	_, err := io.ReadFull(io.NewSectionReader(in, offset, length), data)
	return data, err
}

// checkFooter passes over the footer and keeps none of it, which finds a list that claims more than is there.
func checkFooter(in io.ReaderAt, size int64) error {
	trailer, err := section(in, size, size-8, 8)
	if err != nil {
		return err
	}
	length := int64(binary.LittleEndian.Uint32(trailer))
	footer, err := section(in, size, size-8-length, length)
	if err != nil {
		return err
	}
	return thrift.NewDecoder(new(thrift.CompactProtocol).NewReaderFromBytes(footer)).Decode(&struct{}{})
}

// CheckGroup sees that the pages of a row group claim no more than it has. It goes before [Reader.ReadGroup].
func (r *Reader) CheckGroup(index int) (err error) {
	defer survive(&err)
	const largestPage = 1 << 28 // once unpacked, in a file that another program has compressed
	group := r.file.Metadata().RowGroups[index]
	for _, column := range group.Columns {
		chunk := column.MetaData
		pages, err := section(r.file, r.file.Size(), cmp.Or(chunk.DictionaryPageOffset, chunk.DataPageOffset), chunk.TotalCompressedSize)
		if err != nil {
			return err
		}
		for len(pages) > 0 {
			var h format.PageHeader
			reader := new(thrift.CompactProtocol).NewReaderFromBytes(pages)
			if err := thrift.NewDecoder(reader).Decode(&h); err != nil {
				return err
			}
			pages = pages[reader.BytesRead():]
			values := max(h.DataPageHeader.V.NumValues, h.DataPageHeaderV2.V.NumValues)
			if h.CompressedPageSize < 0 || int(h.CompressedPageSize) > len(pages) || h.UncompressedPageSize > largestPage ||
				int64(values) > group.NumRows || h.DictionaryPageHeader.V.NumValues > h.UncompressedPageSize {
				return errSize
			}
			pages = pages[h.CompressedPageSize:]
		}
	}
	return nil
}
