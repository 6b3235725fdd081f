package output

import (
	"cmp"
	"encoding/json"
	"errors"
	"io"

	"boutsim/encounter"
	"boutsim/internal/rows"
	"boutsim/internal/source"
	"boutsim/output/internal/csvfile"
	"boutsim/output/internal/figure"
	"boutsim/output/internal/parquetfile"
)

// An Origin is all that is needed to play a run's trials again. A Parquet file
// keeps it in its metadata.
type Origin struct {
	Release string           `json:"release"` // of the program
	Stream  int              `json:"stream"`  // the version of the random stream
	Method  encounter.Method `json:"method"`
	Seed    int64            `json:"seed"`
	// Trials is 0 if a precision decides it. A file of trials then keeps how many it got.
	Trials    int64           `json:"trials"`
	Precision float64         `json:"precision,omitempty"`
	Vary      []string        `json:"vary,omitempty"` // the axes of a sweep
	Recipe    json.RawMessage `json:"recipe"`         // the scenario's texts and overrides
	// Traced is how many trials a trace was asked to follow. It is 0 for any other file.
	Traced int64 `json:"traced,omitempty"`
	// Shard is the part of the job that was played. A piece keeps it apart from what all pieces share.
	Shard encounter.Shard `json:"-"`
}

// metadataKey is where a Parquet file keeps its [storedOrigin].
const metadataKey = "boutsim"

type storedOrigin struct {
	Format int `json:"format"`
	Origin
	seal
}

type rowWriter interface {
	NewGroup() rows.Group
	Close() error
}

// A trialFile is the sink for a file whose columns are not known until the run begins.
type trialFile struct {
	start  func([]rows.Column) (rowWriter, error)
	writer rowWriter
}

func (f *trialFile) Begin(columns []rows.Column) (err error) {
	f.writer, err = f.start(columns)
	return err
}

func (f *trialFile) NewGroup() rows.Group {
	return f.writer.NewGroup()
}

func (f *trialFile) end(s seal) error {
	if f.writer == nil {
		return errors.New("a file of trials was asked for, but no run wrote to it")
	}
	if labelled, ok := f.writer.(*labelledWriter); ok {
		labelled.seal = s
	}
	return f.writer.Close()
}

func csvTrials(out io.Writer) *trialFile {
	return &trialFile{start: func(columns []rows.Column) (rowWriter, error) {
		return csvfile.NewWriter(out, columns)
	}}
}

func parquetTrials(out io.Writer, origin Origin, at source.Pos) *trialFile {
	return &trialFile{start: func(columns []rows.Column) (rowWriter, error) {
		first, end := origin.Shard.Span(origin.Trials)
		if most := parquetfile.MaxRows(len(columns)); origin.Traced == 0 && end-first > most {
			return nil, source.Errorf(at, "a Parquet file with these %s columns holds at most %s trials; run fewer, or write a .csv file",
				figure.Whole(int64(len(columns))), figure.Whole(most))
		}
		if origin.Method == encounter.Auto { // only a simulation has trials to store
			origin.Method = encounter.Simulate
		}
		writer, err := parquetfile.NewWriter(out, columns, parquetfile.Label{})
		return &labelledWriter{Writer: writer, origin: origin}, err
	}}
}

// A labelledWriter states the origin of its file last, when the trials have been counted.
type labelledWriter struct {
	*parquetfile.Writer
	origin Origin
	seal   seal
}

func (w *labelledWriter) Close() (err error) {
	if w.origin.Traced == 0 { // a trace has many rows for each trial
		w.origin.Trials = cmp.Or(w.origin.Trials, w.Rows())
	}
	if w.Label, err = w.origin.label(w.seal); err != nil {
		return err
	}
	return w.Writer.Close()
}

func (o Origin) label(s seal) (parquetfile.Label, error) {
	metadata, err := json.Marshal(storedOrigin{formatVersion, o, s})
	return parquetfile.Label{CreatedBy: "boutsim version " + o.Release, Key: metadataKey, Value: string(metadata)}, err
}
