package scenarios

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"boutsim/internal/source"
	"boutsim/internal/spelling"
	"boutsim/resolver"
	"boutsim/scenarios/internal/form"
	"boutsim/scenarios/internal/shelf"
)

// A guest is a roster that the scenario's files need not include.
type guest struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

// WithRoster returns the scenario in which an override of `like` may name any row
// of a CSV file, and the names of those rows. There they hide templates and actors
// of the same names. The path starts from the working directory.
func (s *Scenario) WithRoster(path resolver.Text) (*Scenario, []string, error) {
	if err := refuseWorkbook(path); err != nil {
		return nil, nil, err
	}
	if filepath.Ext(path.Text) == "" {
		return nil, nil, source.Errorf(path.At, "a roster is a CSV file, such as %s.csv", path.Text)
	}
	name, text, err := shelf.File(path)
	if err != nil {
		return nil, nil, err
	}
	added := guest{name, text}
	rows, _, err := added.templates(s.edition.ruleset.Stats())
	if err != nil {
		return nil, nil, err
	}
	names := make([]string, len(rows))
	for i, row := range rows {
		names[i] = row.Name.Text
	}
	host := *s.original
	host.guests, host.editions = append(slices.Clip(host.guests), added), newEditions()
	host.paths = append(slices.Clip(host.paths), name)
	s, err = host.with(s.overrides)
	return s, names, err
}

func (g guest) templates(stats []string) (rows []form.Actor, ignored []source.Text, err error) {
	roster, err := form.ReadRoster(g.Name, g.Text)
	if err != nil {
		return nil, nil, err
	}
	return roster.Templates(stats)
}

// invite lets overrides name the rows of a guest.
func (e *edition) invite(g guest) error {
	rows, ignored, err := g.templates(e.ruleset.Stats())
	if err != nil {
		return err
	}
	e.warnOfColumns(ignored)
	e.lineup, err = e.lineup.WithModels(rows)
	return err
}

// warnOfColumns gives one line for all the columns of a roster that are no stat.
func (e *edition) warnOfColumns(headers []source.Text) {
	const mostNamed = 8
	if len(headers) == 0 {
		return
	}
	var names []string
	for _, header := range headers[:min(len(headers), mostNamed)] {
		name := strconv.Quote(header.Text)
		if spelling.Index(form.Key(header.Text), e.ruleset.States()) >= 0 {
			name += ` (a state, set under "start")`
		} else if stat, near := spelling.Nearest(form.Key(header.Text), e.ruleset.Stats()); near {
			name += fmt.Sprintf(" (did you mean %q?)", stat)
		}
		names = append(names, name)
	}
	if len(headers) > mostNamed {
		names = append(names, fmt.Sprint("and ", len(headers)-mostNamed, " more"))
	}
	warning := fmt.Sprintf("%s: ignored, as no stat of these rules: %s", headers[0].At, strings.Join(names, ", "))
	if !slices.Contains(e.warnings, warning) { // a guest may be included too
		e.warnings = append(e.warnings, warning)
	}
}

func refuseWorkbook(ref source.Text) error {
	if slices.Contains([]string{".xlsx", ".xls", ".ods", ".numbers"}, strings.ToLower(filepath.Ext(ref.Text))) {
		return source.Errorf(ref.At, "a roster is a CSV file; save %q as CSV and use that", ref.Text)
	}
	return nil
}
