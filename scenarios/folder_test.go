package scenarios

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"boutsim/encounter"
	"boutsim/internal/source"
)

// A folder holds the texts of files by their paths.
type folder map[string]string

// enter writes the files to a new folder and makes it the working one.
func (f folder) enter(t *testing.T) string {
	t.Helper()
	root := t.TempDir()
	for name, text := range f {
		path := filepath.Join(root, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	t.Chdir(root)
	return root
}

func load(t *testing.T, name string, overrides ...string) *Scenario {
	t.Helper()
	s, err := Load(name, overrides...)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func run(t *testing.T, s *Scenario, method encounter.Method, trials int64) *encounter.Result {
	t.Helper()
	e, err := s.Encounter()
	if err != nil {
		t.Fatal(err)
	}
	result, err := e.Run(t.Context(), encounter.Options{Method: method, Trials: trials, Seed: s.Seed(), Workers: 1})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// sheets returns a line for each actor, with its settings in the order that they apply.
func sheets(s *Scenario) []string {
	var lines []string
	for _, spec := range s.specs {
		words := []string{spec.Name.Text, "side:" + spec.Side.Text}
		if spec.Group != "" {
			words = append(words, "group:"+spec.Group)
		}
		words = append(words, assignments("", spec.Stats)...)
		words = append(words, assignments("start:", spec.Start)...)
		if spec.Tactics != nil {
			var tactics []string
			for _, t := range spec.Tactics {
				tactics = append(tactics, strings.TrimRight(t.Use.Text+"/"+t.When.Text+"/"+t.Target.Text, "/"))
			}
			words = append(words, "["+strings.Join(tactics, ",")+"]")
		}
		lines = append(lines, strings.Join(words, " "))
	}
	return lines
}

func assignments(prefix string, settings []source.Setting) (words []string) {
	for _, s := range settings {
		words = append(words, prefix+s.Name.Text+"="+s.Value.Text)
	}
	return words
}
