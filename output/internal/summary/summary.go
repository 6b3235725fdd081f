// Package summary says in words and tables how an encounter goes. The output
// package calls it; the figure package rounds its numbers, and the document
// package lays it out.
//
// Each heading gives its section's answer, so the headings alone are a summary.
package summary

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"boutsim/encounter"
	"boutsim/output/internal/document"
	"boutsim/output/internal/figure"
)

// Document returns the summary of a result.
func Document(r *encounter.Result) document.Document {
	s := summary{Result: r, metrics: make(map[string]encounter.Metric, len(r.Metrics))}
	for _, m := range r.Metrics {
		s.metrics[m.Name] = m
	}
	d := slices.Concat(s.opening(), s.wins(), s.length(), s.firstStrike(), s.losses(), s.fighters())
	if len(r.Warnings) > 0 {
		d = append(d, document.Warnings(r.Warnings))
	}
	return d
}

type summary struct {
	*encounter.Result
	metrics map[string]encounter.Metric // a thousand actors have too many to search
}

func (s summary) metric(name string) encounter.Metric {
	if m, ok := s.metrics[name]; ok {
		return m
	}
	return encounter.Metric{Name: name, Estimate: encounter.Estimate{Value: math.NaN(), Low: math.NaN(), High: math.NaN()}}
}

func (s summary) cell(name string) document.Cell {
	return figure.Cell(s.metric(name))
}

// exact reports whether the result was worked out, and not sampled.
func (s summary) exact() bool {
	return s.Trials == 0
}

func (s summary) opening() document.Document {
	d := document.Document{document.Title(s.Scenario)}
	if words := strings.Fields(s.Description); len(words) > 0 {
		d = append(d, document.Paragraph(strings.Join(words, " ")))
	}
	if s.Dropped > 0 {
		return append(d, document.Paragraph(fmt.Sprintf(
			"Solved exactly, with no sampling error. The least likely bouts were dropped: together their chance is %.2g.", s.Dropped)))
	} else if s.exact() {
		return append(d, document.Paragraph("Solved exactly, with no sampling error."))
	}
	return append(d, document.Paragraph(fmt.Sprintf("%s, method %s, seed %d. ± marks a 95%% interval.",
		counted(figure.Whole(s.Trials), "bout"), s.Method, s.Seed)))
}

func counted(number, noun string) string {
	if number == "1" {
		return "1 " + noun
	}
	return number + " " + noun + "s"
}

func numbers(title string) document.Column {
	return document.Column{Title: title, Kind: document.Numbers}
}
