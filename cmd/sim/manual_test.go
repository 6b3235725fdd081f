package main

import (
	"errors"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/shlex"
)

var update = flag.Bool("update", false, `rewrite the output of the manual's examples, unless it has a "..." line`)

var (
	fencedBlock = regexp.MustCompile("(?ms)^```([^\n]*)\n(.*?)^```$")
	fileInfo    = regexp.MustCompile(`\bfile=(\S+)`)
	prompt      = regexp.MustCompile(`(?m)^\$ `)
)

// TestManual goes down each page in a folder of its own. A block marked
// file=NAME is saved there, and each command of a console block must print what
// follows it, on stdout and stderr together.
func TestManual(t *testing.T) {
	pages, err := filepath.Glob("../../docs/*.md")
	check(t, err)
	for _, page := range append(pages, "../../README.md") {
		t.Run(filepath.Base(page), func(t *testing.T) {
			t.Parallel()
			text, err := os.ReadFile(page)
			check(t, err)
			folder := t.TempDir()
			updated := fencedBlock.ReplaceAllStringFunc(string(text), func(block string) string {
				parts := fencedBlock.FindStringSubmatch(block)
				return "```" + parts[1] + "\n" + followBlock(t, folder, parts[1], parts[2]) + "```"
			})
			if updated != string(text) {
				check(t, os.WriteFile(page, []byte(updated), 0o666))
			}
		})
	}
}

// followBlock does what a reader would do with a block. It returns the body, which only -update changes.
func followBlock(t *testing.T, folder, info, body string) string {
	t.Helper()
	if name := fileInfo.FindStringSubmatch(info); name != nil {
		path := filepath.Join(folder, name[1])
		check(t, os.MkdirAll(filepath.Dir(path), 0o777))
		check(t, os.WriteFile(path, []byte(body), 0o666))
	}
	if strings.TrimSpace(info) != "console" {
		return body
	}
	examples := prompt.Split(body, -1)
	if examples[0] != "" {
		t.Errorf("a console block must open with a command:\n%s", body)
	}
	for i, example := range examples[1:] {
		command, shown, _ := strings.Cut(example, "\n")
		printed, refused := typeCommand(t, folder, command)
		switch {
		case refused && !strings.Contains("\n"+shown, "\nsim: "):
			t.Errorf("$ %s\nfailed, but the page shows no error:\n%s", command, printed)
		case matches(lines(shown), lines(printed)):
		case *update && !slices.Contains(strings.Fields(shown), "..."):
			examples[i+1] = command + "\n" + printed
		default:
			t.Errorf("$ %s\nprinted:\n%s\nbut the page shows:\n%s", command, printed, shown)
		}
	}
	return strings.Join(examples, "$ ")
}

func typeCommand(t *testing.T, folder, command string) (printed string, refused bool) {
	t.Helper()
	words, err := shlex.Split(command)
	check(t, err)
	if len(words) == 0 || words[0] != "sim" {
		t.Fatalf("$ %s\nis not a sim command; show it in a block marked sh", command)
	}
	cmd := exec.CommandContext(t.Context(), "sim", words[1:]...)
	cmd.Dir = folder
	out, err := cmd.CombinedOutput()
	if _, exited := errors.AsType[*exec.ExitError](err); !exited {
		check(t, err)
	}
	return string(out), cmd.ProcessState.ExitCode() >= exitBadInput
}

// lines splits text, leaving out the trailing space that nobody sees.
func lines(text string) []string {
	var all []string
	for line := range strings.Lines(strings.TrimRight(text, " \n")) {
		all = append(all, strings.TrimRight(line, " \n"))
	}
	return all
}

// matches reports whether the printed lines are those shown, where "..." stands for any lines.
func matches(shown, printed []string) bool {
	switch {
	case len(shown) == 0:
		return len(printed) == 0
	case strings.TrimSpace(shown[0]) == "...":
		return matches(shown[1:], printed) || len(printed) > 0 && matches(shown, printed[1:])
	}
	return len(printed) > 0 && shown[0] == printed[0] && matches(shown[1:], printed[1:])
}

func TestDotsStandForAnyLines(t *testing.T) {
	for shown, want := range map[string]bool{
		"a b c": true, "...": true, "a ... c": true, "a b ... c": true, "... b ...": true,
		"": false, "a b": false, "b c": false, "... b": false, "... c ... a": false, "a b c d": false,
	} {
		if got := matches(strings.Fields(shown), []string{"a", "b", "c"}); got != want {
			t.Errorf("%q against a b c: got %v, want %v", shown, got, want)
		}
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
