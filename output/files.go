package output

import (
	"path/filepath"
	"slices"
	"strings"

	"boutsim/encounter"
	"boutsim/internal/source"
	"boutsim/output/internal/staged"
)

// Files are the files that a run will leave. None is in its place, and no earlier
// file is touched, until [Files.Finish] has written them all.
type Files struct {
	all     []*staged.File
	trials  []*trialFile
	reports []reportFile
}

type reportFile struct {
	*staged.File
	format Format
}

// Create prepares a file for each path. The extension says what it will hold:
// .parquet and .csv a row for each trial, .json and .md the report. A path that
// cannot be written is refused now, as bad input, so that no run is wasted.
//
// The caller should defer [Files.Discard].
func Create(paths []string, origin Origin) (*Files, error) {
	f := new(Files)
	for _, path := range paths {
		if err := f.add(path, origin); err != nil {
			f.Discard()
			return nil, err
		}
	}
	return f, nil
}

// CreateReports is [Create] for an answer that has no rows, and so takes only .json and .md.
func CreateReports(paths []string) (*Files, error) {
	for _, path := range paths {
		if extension := strings.ToLower(filepath.Ext(path)); extension != ".json" && extension != ".md" {
			return nil, source.Errorf(source.Pos{File: "--out " + path}, "the name must end in .json or .md")
		}
	}
	return Create(paths, Origin{})
}

func (f *Files) add(path string, origin Origin) error {
	at := source.Pos{File: "--out " + path}
	file, err := staged.Create(path)
	if err != nil {
		return source.Errorf(at, "%v", err)
	}
	twice := slices.ContainsFunc(f.all, file.Same)
	f.all = append(f.all, file)
	if twice {
		return source.Errorf(at, "an earlier --out names the same file")
	}
	switch strings.ToLower(filepath.Ext(path)) {
	case ".parquet":
		f.trials = append(f.trials, parquetTrials(file, origin, at))
	case ".csv":
		f.trials = append(f.trials, csvTrials(file))
	case ".json":
		f.reports = append(f.reports, reportFile{file, JSON})
	case ".md":
		f.reports = append(f.reports, reportFile{file, Markdown})
	default:
		return source.Errorf(at, "the name must end in .parquet or .csv for the trials, or in .json or .md for the summary")
	}
	return nil
}

// Sinks returns the files that hold trials, for the run to fill.
func (f *Files) Sinks() []encounter.Sink {
	sinks := make([]encounter.Sink, len(f.trials))
	for i, file := range f.trials {
		sinks[i] = file
	}
	return sinks
}

// Finish writes the report, completes every file, and then puts them all in place.
func (f *Files) Finish(report Report) error {
	defer f.Discard()
	for _, file := range f.trials {
		if err := file.end(); err != nil {
			return err
		}
	}
	for _, file := range f.reports {
		if err := report.Write(file, file.format); err != nil {
			return err
		}
	}
	for _, file := range f.all {
		if err := file.Close(); err != nil {
			return err
		}
	}
	for _, file := range f.all {
		if err := file.Publish(); err != nil {
			return err
		}
	}
	return nil
}

// Discard removes what has been written. After [Files.Finish] it does nothing.
func (f *Files) Discard() {
	for _, file := range f.all {
		file.Discard()
	}
}
