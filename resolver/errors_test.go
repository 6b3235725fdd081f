package resolver_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"boutsim/internal/source"
	"boutsim/rng"
)

// A file in testdata holds rulesets parted by "---" lines. In each, one line ends in
//
//	### `TEXT`: CAUSE
//
// which says that the error points at the first TEXT on that line, and that its message holds CAUSE.
var expectation = regexp.MustCompile("(?m)^(.*)### `(.+?)`: (.+)$")

// faultyRules returns those rulesets, each after enough empty lines to keep its line numbers.
func faultyRules(tb testing.TB) map[string]string {
	tb.Helper()
	paths, _ := filepath.Glob("testdata/*.rules")
	if len(paths) == 0 {
		tb.Fatal("no rules in testdata")
	}
	all := map[string]string{}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			tb.Fatal(err)
		}
		lines := 0
		for rules := range strings.SplitSeq(string(text), "---\n") {
			all[fmt.Sprint(filepath.Base(path), ":", lines+1)] = strings.Repeat("\n", lines) + rules
			lines += strings.Count(rules, "\n") + 1
		}
	}
	return all
}

// firstErrors returns the error that stops some rules when their first action is tabulated, and when it is rolled.
func firstErrors(t *testing.T, rules string) (tabulated, rolled error) {
	t.Helper()
	stage, err := stageOf(map[string]string{"game": rules}, "", "")
	if err != nil || len(stage.Plan().Fighters[0].Tactics) == 0 {
		return err, err
	}
	referee, stream := cueFirst(t.Context(), stage), rng.Stream(1)
	for i := 0; i < 100 && rolled == nil; i++ {
		rolled = referee.Roll(&stream).Fault
	}
	if table := referee.Table(); table != nil {
		return table.Outcomes[len(table.Outcomes)-1].Fault, rolled
	}
	return rolled, rolled
}

func TestAnErrorNamesItsLineColumnAndCause(t *testing.T) {
	for name, rules := range faultyRules(t) {
		t.Run(name, func(t *testing.T) {
			want := expectation.FindStringSubmatch(rules)
			before, _, _ := strings.Cut(rules, want[0])
			left, _, _ := strings.Cut(want[1], want[2])
			at := source.Pos{File: "game", Line: 1 + strings.Count(before, "\n"), Col: 1 + utf8.RuneCountInString(left)}
			tabulated, rolled := firstErrors(t, expectation.ReplaceAllString(rules, "$1"))
			for _, err := range []error{tabulated, rolled} {
				if got, ok := errors.AsType[*source.Error](err); !ok || got.At != at || !strings.Contains(got.Cause, want[3]) {
					t.Fatalf("got  %v\nwant %v: %s", err, at, want[3])
				}
			}
		})
	}
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if _, ok := errors.AsType[*source.Error](err); !ok || !strings.Contains(err.Error(), want) {
		t.Errorf("got the error %.300v, want one with %q", err, want)
	}
}

// numbered repeats a line n times, with its number as argument 1 and the next as argument 2.
func numbered(n int, format string) string {
	var lines strings.Builder
	for i := range n {
		fmt.Fprintf(&lines, format+"\n", i, i+1)
	}
	return lines.String()
}

func TestRulesPastALimitAreRefused(t *testing.T) {
	const deep, steps, links = "more than 100 deep", "more than 1,000,000 steps", "more than 1,000"
	doubling := numbered(60, "fn f%d(x) { return f%d(x) + f%[2]d(x) }") + "fn f60(x) { return x }\n"
	for name, c := range map[string]struct{ rules, want string }{
		"brackets":             {"stat x = " + strings.Repeat("(", 100_000), deep},
		"signs":                {"stat x = " + strings.Repeat("-", 100_000), deep},
		"denials":              {"stat x = " + strings.Repeat("not ", 100_000), deep},
		"blocks":               {"fn f() {" + strings.Repeat("if true {", 100_000), deep},
		"calls":                {numbered(200, "fn f%d() { f%d() }") + "fn f200() { }", deep},
		"stats":                {numbered(200, "stat s%d = self.s%d") + "stat s200 = 1", deep},
		"a sum":                {"stat x = 1" + strings.Repeat(" + 1", 100_000), links},
		"words":                {`stat x = "a" in [` + strings.Repeat(`"a",`, 250_000) + "]", links},
		"doubling in a stat":   {doubling + "stat x = f0(1)", steps},
		"doubling in a deed":   {doubling + "counter n\naction hit on enemy { self.n += f0(d6) }", steps},
		"doubling pools":       {"counter n\naction hit on enemy { x = d6\n" + strings.Repeat("x = pool(x, x)\n", 60) + "self.n += x }", steps},
		"loops within loops":   {"action hit on enemy {" + strings.Repeat("for i in 1..2 {", 60) + strings.Repeat("}", 61), steps},
		"counts within counts": {"counter n\naction hit on enemy { self.n += " + strings.Repeat("sum(enemies, ", 30) + "1" + strings.Repeat(")", 30) + "}", steps},
	} {
		t.Run(name, func(t *testing.T) {
			err, _ := firstErrors(t, c.rules)
			wantError(t, err, c.want)
		})
	}
}

func TestABadSettingSaysWhatWouldDo(t *testing.T) {
	rules, err := load(map[string]string{"game": `
		param cap = 5 in 1..9
		stat vigor = 1; stat grit = self.vigor; stat brave = false; stat stance = "plain" in ["plain", "wary"]
		dice blade = d6; derived pace = 2; state health = 3; stat die = 6 in [-1, 2.5, 6]`})
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ params, stats, want string }{
		{"cpa=1", "", `--set: the rules have no param "cpa"; did you mean "cap"?`},
		{"cap=10", "", "--set: cap is 10, but must be from 1 to 9"},
		{"vigor=1", "", "it is set under an actor's stats"},
		{"", "cap=1", "it is a param"},
		{"", "health=1", "it is a state, whose starting value is set under an actor's start"},
		{"", "pace=1", "the rules work it out, so it cannot be set"},
		{"", "vigor=", `vigor takes a number, not ""`},
		{"", "vigor=d6", "a stat cannot roll dice"},
		{"", "vigor=self.grit", "--set: vigor depends on itself: vigor needs grit needs vigor"},
		{"", "brave=1", "expected true or false, but this is a number"},
		{"", "stance=weary", `did you mean "wary"?`},
		{"", "blade=true", `blade takes dice, such as 2d6 + 1, or a number, not "true"`},
		{"", "vigor=n/a", `vigor takes a number, not "n/a"`},
		{"", "vigor=12 hp", `vigor cannot be "12 hp": expected nothing more, but found "hp"`},
		{"", "vigor=grit", "say whose, as in self.grit"},
		{"", "vigor=cpa", `did you mean "cap"?`},
		{"", "die=7", "die is 7, but must be one of -1, 2.5, 6"},
	} {
		_, err := stageWith(rules, c.params, c.stats, "")
		wantError(t, err, c.want)
	}
}
