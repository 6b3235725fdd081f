package scenarios

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"boutsim/encounter"
	"boutsim/internal/source"
)

const (
	plainDuel  = "rules: g.rules\nactors: {a: , b: }\n"
	plainRules = "state alive = true; counter n; defeat dead when not self.alive\n"
)

func withRules(rules string) folder {
	return folder{"s.yaml": plainDuel, "g.rules": plainRules + rules}
}

func withScenario(text string) folder {
	return folder{"s.yaml": text, "g.rules": plainRules + slaying("")}
}

func slaying(first string) string {
	return "action slay on enemy { " + first + "\ntarget.alive = false }\n"
}

// chained adds files 1 to n, each of which but the last names the next.
func (f folder) chained(n int, name, link string) folder {
	for i := 1; i < n; i++ {
		f[fmt.Sprintf(name, i)] = fmt.Sprintf(link, i+1)
	}
	f[fmt.Sprintf(name, n)] = ""
	return f
}

func padded(text string, size int) string { return text + strings.Repeat("#", size-len(text)) }

// playOne returns whatever stops the first bout of s.yaml.
func playOne(t *testing.T, files folder) error {
	t.Helper()
	files.enter(t)
	s, err := Load("s.yaml")
	if err != nil {
		return err
	}
	e, err := s.Encounter()
	if err == nil {
		_, err = e.Run(t.Context(), encounter.Options{Method: encounter.Roll, Trials: 1, Workers: 1})
	}
	return err
}

func wantRefusal(t *testing.T, err error, cause string) {
	t.Helper()
	if bad, ok := errors.AsType[*source.Error](err); !ok || bad.At.File == "" || !strings.Contains(bad.Cause, cause) {
		t.Errorf("got %.300v\nwant an input error with a place and %q", err, cause)
	}
}

func TestALimitIsPlayedAndOneMoreIsRefused(t *testing.T) {
	const deep = "more than 100 deep"
	rolling := func(dice string) func(int) folder {
		return func(n int) folder { return withRules(slaying(fmt.Sprintf("self.n += "+dice, n))) }
	}
	for name, c := range map[string]struct {
		most  int
		cause string
		files func(n int) folder
	}{
		"bytes of a scenario": {1 << 20, "1 MiB", func(n int) folder { return withScenario(padded(plainDuel, n)) }},
		"bytes of rules":      {1 << 20, "1 MiB", func(n int) folder { return withRules(padded(slaying(""), n-len(plainRules))) }},
		"brackets": {100, deep, func(n int) folder {
			return withRules(slaying("") + "stat x = " + strings.Repeat("(", n) + "1" + strings.Repeat(")", n))
		}},
		"blocks": {100, deep, func(n int) folder {
			return withRules(slaying(strings.Repeat("if true {", n-1) + "self.n += 1" + strings.Repeat("}", n-1)))
		}},
		"calls": {100, deep, func(n int) folder {
			return withRules(slaying("f0()") + numbered(n-1, "fn f%d() { f%d() }\n") + fmt.Sprintf("fn f%d() { }", n-1))
		}},
		"stats that a scenario chains": {100, deep, func(n int) folder {
			files := withRules(slaying("") + numbered(n+1, "stat s%[1]d = %[2]d\n"))
			files["s.yaml"] = "rules: g.rules\nactors: {a: , b: {stats: {" + numbered(n, "s%d: self.s%d, ") + "}}}"
			return files
		}},
		"use": {100, deep, func(n int) folder {
			return withRules(slaying("")+`use "1.rules"`).chained(n, "%d.rules", `use "%d.rules"`)
		}},
		"include": {100, deep, func(n int) folder {
			return withScenario(plainDuel+"include: 1.yaml").chained(n, "%d.yaml", "include: %d.yaml")
		}},
		"like": {100, deep, func(n int) folder {
			return withScenario(plainDuel + "templates:\n  t0:\n" + numbered(n, "  t%[2]d: {like: t%[1]d}\n"))
		}},
		"items":     {1000, "1,000 items", func(n int) folder { return withRules(slaying("x = d[" + strings.Repeat("1,", n) + "]")) }},
		"dice":      {10_000, "10,000 dice", rolling("%dd1000000")},
		"sides":     {1_000_000, "1,000,000 sides", rolling("10000d%d")},
		"faces":     {1_000_000_000, "1,000,000,000", rolling("d[1, %d]")},
		"passes":    {1_000_000, "1,000,000 steps", func(n int) folder { return withRules(slaying(fmt.Sprintf("for i in 1..%d { }", n))) }},
		"big rolls": {99, "1,000,000 steps", func(n int) folder { return withRules(slaying(fmt.Sprintf("for i in 1..%d { x = 10000d6 }", n))) }},
		"figures": {1000, "1,000 states, counters and metrics", func(n int) folder {
			return withRules(slaying("") + numbered(n-2, "metric m%[1]d = n / %[2]d\n"))
		}},
		"actions": {1000, "1,000 actions", func(n int) folder {
			return withRules(fmt.Sprintf("actions = %d; action wait on self { self.n += 1; self.alive = action_number < 1000 }", n))
		}},
		"actors": {1000, "1,000 actors", func(n int) folder {
			return withScenario(fmt.Sprintf("rules: g.rules\nactors: {a: {count: 500}, b: {count: %d}}", n-500))
		}},
		"rounds": {1_000_000, "1 to 1,000,000", func(n int) folder {
			return folder{"s.yaml": fmt.Sprint(plainDuel, "max_rounds: ", n), "g.rules": plainRules}
		}},
	} {
		t.Run(name, func(t *testing.T) {
			if err := playOne(t, c.files(c.most)); err != nil {
				t.Errorf("at the limit: %v", err)
			}
			wantRefusal(t, playOne(t, c.files(c.most+1)), c.cause)
		})
	}
}

// Were these compiled for each pair of sheets, a large cast would wait long for its refusal.
func TestWhatDoublesAtEachLevelIsRefusedAsTheRulesLoad(t *testing.T) {
	for name, rules := range map[string]string{
		"calls":        numbered(60, "fn f%d(x) { return f%d(x) + f%[2]d(x) }\n") + "fn f60(x) { return x }",
		"dice entries": numbered(60, "dice w%d = self.w%d + self.w%[2]d\n") + "dice w60 = d6",
		"words":        numbered(60, `fn f%d(x) { f%d(if d2 == 1 then x else "a%[1]d"); f%[2]d(if d2 == 1 then x else "b%[1]d") };`) + `fn f60(x) { }; on turn_end { f0("c") }`,
	} {
		t.Run(name, func(t *testing.T) {
			withRules(rules).enter(t)
			_, err := Load("s.yaml")
			wantRefusal(t, err, "000,000 steps")
		})
	}
}

func TestHugeScenarios(t *testing.T) {
	wide := "templates:\n  t: &t {stats: {" + numbered(20_000, "s%[1]d: %[2]d, ") + "}}\n"
	for cause, text := range map[string]string{
		"nested more than":     duel + "params: " + strings.Repeat("[", 100_000),
		"into itself":          duel + "params: &p {<<: *p}",
		"aliases repeat":       duel + "templates:\n  t0: &t0 {}\n" + numbered(60, "  t%[2]d: &t%[2]d {<<: [*t%[1]d, *t%[1]d]}\n"),
		"too often":            duel + wide + numbered(20_000, "  t%[2]d: *t\n"),
		"more than 100 deep":   duel + "templates:\n  t0:\n" + numbered(20_000, "  t%[2]d: {like: t%[1]d}\n"),
		"more than 1,000,000 ": "rules: abstract\nactors: {a: {like: t, count: 999}, b: }\n" + wide,
	} {
		t.Run(cause, func(t *testing.T) {
			folder{"s.yaml": text}.enter(t)
			refused(t, "s.yaml", cause, "s.yaml")
		})
	}
}
