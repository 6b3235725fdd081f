package output_test

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"errors"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/parquet-go/parquet-go"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/renderer/html"

	"boutsim/encounter"
	"boutsim/encounter/study"
	"boutsim/internal/source"
	"boutsim/output"
)

func exactShare(name string, value float64) encounter.Metric {
	return encounter.Metric{Name: name, Unit: encounter.Share, Estimate: encounter.Estimate{Value: value, Low: value, High: value}}
}

// slope is a survey in which red's win rate rises evenly from 0 in the first cell to 1 in the last.
func slope(grid ...study.Axis) *study.Survey {
	s := &study.Survey{Scenario: "slope", Grid: grid}
	for i := range s.Grid.Len() {
		wins := exactShare("win.red", float64(i)/float64(s.Grid.Len()-1))
		s.Cells = append(s.Cells, study.Cell{Index: i, Method: encounter.Exact, Metrics: []encounter.Metric{wins, exactShare("draw", math.NaN())}})
	}
	return s
}

func axis(key string, values ...string) study.Axis {
	return study.Axis{Keys: []string{key}, Values: values}
}

func finished(t *testing.T, files *output.Files, err error, report output.Report) {
	t.Helper()
	if err == nil {
		err = files.Finish(report)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func contents(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestCellsKeepTheirOrderAndTypesInParquet(t *testing.T) {
	path := filepath.Join(t.TempDir(), "cells.parquet")
	files, err := output.CreateForSweep([]string{path}, output.Origin{})
	finished(t, files, err, output.Sweep(slope(axis("z", "1e3", "010"), axis("y", "0.5"), axis("draw", "Yes"), axis("a.like", "7", "ogre"))))

	data := contents(t, path)
	reader := parquet.NewReader(bytes.NewReader(data))
	rows := make([]parquet.Row, 4)
	if n, _ := reader.ReadRows(rows); n != 4 {
		t.Fatalf("%d rows", n)
	}
	var got []string
	for i, field := range reader.Schema().Fields() {
		got = append(got, field.Name()+" "+field.Type().Kind().String()+" "+rows[3][i].String())
	}
	want := []string{
		"z INT64 10", "y DOUBLE 0.5", "draw BOOLEAN true", "a.like BYTE_ARRAY ogre",
		"win.red DOUBLE 1", "win.red.low DOUBLE 1", "win.red.high DOUBLE 1",
		"draw_ DOUBLE <null>", "draw.low DOUBLE <null>", "draw.high DOUBLE <null>", "method BYTE_ARRAY exact", "trials INT64 0",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestAHeatMapOfAnyWidthFitsTheTerminalAndHasEveryCell(t *testing.T) {
	for _, columns := range []int{2, 20, 75, 200} {
		across := axis("b")
		for i := range columns {
			across.Values = append(across.Values, strconv.Itoa(i))
		}
		var text strings.Builder
		if err := output.Sweep(slope(axis("a", "first", "x", "y", "z", "last"), across)).Write(&text, output.Text); err != nil {
			t.Fatal(err)
		}
		shades := map[string]string{}
		for line := range strings.Lines(text.String()) {
			if utf8.RuneCountInString(line) > 81 {
				t.Errorf("%d columns: too wide: %s", columns, line)
			}
			if words := strings.Fields(line); len(words) == 2 && !strings.Contains(line, "%") {
				shades[words[0]] += words[1]
			}
		}
		first, last := strings.Count(shades["first"], "·"), strings.Count(shades["last"], "█")
		if first != last || first == 0 || first%columns != 0 {
			t.Errorf("%d columns: the first row has %d of the lightest shade, and the last %d of the darkest", columns, first, last)
		}
	}
}

const hostile = "<b>\"```\n\x1b]]>"

func TestNamesStayTextInStudies(t *testing.T) {
	result := &encounter.Result{Metrics: []encounter.Metric{exactShare(hostile, 1)}}
	verdict := study.Check(study.Subject{Result: result, Baseline: &encounter.Result{Metrics: []encounter.Metric{exactShare(hostile, 0)}}})[0]
	check := output.Check(output.Checked{Verdict: verdict, Name: hostile, Command: hostile})
	for _, report := range []output.Report{check, output.Sweep(slope(axis(hostile, "```", hostile), axis("b", hostile, "2")))} {
		var text, markdown, data bytes.Buffer
		if err := errors.Join(report.Write(&text, output.Text), report.Write(&markdown, output.Markdown), report.Write(&data, output.JSON)); err != nil {
			t.Fatal(err)
		}
		var page bytes.Buffer
		if err := goldmark.New(goldmark.WithRendererOptions(html.WithUnsafe())).Convert(markdown.Bytes(), &page); err != nil {
			t.Fatal(err)
		}
		if strings.Contains(text.String(), "\x1b") || strings.Contains(page.String(), "<b>") || !json.Valid(data.Bytes()) {
			t.Errorf("a name got out:\n%s\n%s\n%s", &text, &page, &data)
		}
	}

	path := filepath.Join(t.TempDir(), "check.xml")
	files, err := output.CreateForCheck([]string{path})
	finished(t, files, err, check)
	var junit struct {
		Failures int      `xml:"failures,attr"`
		Details  []string `xml:"testsuite>testcase>failure"`
	}
	if err := xml.Unmarshal(contents(t, path), &junit); err != nil || junit.Failures != 1 || !strings.Contains(junit.Details[0], "old 0%, new 100%") {
		t.Errorf("got %+v, %v", junit, err)
	}
}

func TestABaselineIsReadBackAsEditorsSaveIt(t *testing.T) {
	nan := math.NaN()
	want := &encounter.Result{Scenario: "duel", Method: encounter.Roll, Trials: 50, Seed: -3, Metrics: []encounter.Metric{
		{Name: hostile, Estimate: encounter.Estimate{Value: 1.0 / 3, Low: -1e-7, High: 1e15}},
		{Name: "rounds.p50", Estimate: encounter.Estimate{Value: 4, Low: nan, High: nan}},
		{Name: "undefined", Estimate: encounter.Estimate{Value: nan, Low: nan, High: nan}},
	}}
	path := filepath.Join(t.TempDir(), "duel.baseline.json")
	files := new(output.Files)
	finished(t, files, files.AddBaseline(path, func() *encounter.Result { return want }), output.Report{})
	saved := string(contents(t, path))

	read := func(text string) (*encounter.Result, error) {
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
		return output.ReadBaseline(path)
	}
	for _, text := range []string{saved, "\ufeff" + strings.ReplaceAll(saved, "\n", "\r\n")} {
		got, err := read(text)
		if diff := cmp.Diff(want, got, cmpopts.EquateNaNs(), cmpopts.EquateApprox(0, 1e-10)); err != nil || diff != "" {
			t.Errorf("%v %s", err, diff)
		}
	}
	for text, cause := range map[string]string{
		"": "empty", "{}": "damaged", saved[:len(saved)/2]: "damaged", "<<<<<<< HEAD\n" + saved: "damaged",
		strings.Replace(saved, `"format": 1`, `"format": 2`, 1): "use a later release",
	} {
		_, err := read(text)
		if fault, ok := errors.AsType[*source.Error](err); !ok || !strings.Contains(fault.Cause, cause) {
			t.Errorf("%q: got %v, want %q", text, err, cause)
		}
	}
}
