package scenarios

import (
	"regexp"
	"slices"
	"strings"

	"boutsim/encounter"
	"boutsim/internal/source"
	"boutsim/internal/spelling"
	"boutsim/scenarios/internal/form"
	"boutsim/scenarios/internal/lineup"
	"boutsim/scenarios/internal/shelf"
)

// An override is KEY=VALUE, and the flag that gave it.
type override struct{ flag, text string }

const setFlag = "--set"

func flagged(flag string, texts []string) []override {
	overrides := make([]override, len(texts))
	for i, text := range texts {
		overrides[i] = override{flag, text}
	}
	return overrides
}

// A draft is a scenario part of the way through its overrides.
type draft struct {
	form.File
	edition *edition
	lineup  lineup.Lineup
}

// with applies overrides to the original. The last `rules` goes first, since
// it decides what the other keys mean.
func (o *original) with(overrides []override) (*Scenario, error) {
	settings, err := parseOverrides(overrides)
	if err != nil {
		return nil, err
	}
	d := draft{File: *o.file}
	for _, s := range settings {
		if form.Key(s.Name.Text) == "rules" {
			d.Rules = s.Value
		}
	}
	if d.edition, err = o.edition(d.Rules); err != nil {
		return nil, err
	}
	d.lineup, d.Params = d.edition.lineup, slices.Clone(d.Params)
	for _, s := range settings {
		if err := d.set(s); err != nil {
			return nil, err
		}
	}

	specs, err := d.lineup.Specs()
	if err != nil {
		return nil, err
	}
	maxRounds, err := d.MaxRounds.Within(form.Limit{
		Default: 1000, Least: 1, Most: 1_000_000, Rule: "max_rounds is a whole number from 1 to 1,000,000",
	})
	if err != nil {
		return nil, err
	}
	terms := encounter.Terms{
		Scenario: shelf.Title(o.name), Description: d.Description.Text,
		Opener: d.Opener, Surprise: d.Surprise, MaxRounds: int(maxRounds),
	}
	return &Scenario{original: o, overrides: overrides, edition: d.edition, params: d.Params, specs: specs, terms: terms, warnings: d.lineup.Warnings()}, nil
}

var (
	secondOverride = regexp.MustCompile(`^[^=(\[{]*[,;][^=(\[{]+=[^=]`)
	plainRange     = regexp.MustCompile(`^-?[\d.]*\d\.\.-?\d`)
)

func parseOverrides(overrides []override) ([]source.Setting, error) {
	settings := make([]source.Setting, len(overrides))
	for i, o := range overrides {
		at := source.Pos{File: o.flag + " " + o.text}
		key, value, _ := strings.Cut(o.text, "=")
		key, value = strings.TrimSpace(key), strings.TrimSpace(value)
		if key != "" && value == "" && strings.HasSuffix(o.text, "=") {
			return nil, source.Errorf(at, "%s has no value; write it straight after the =", key)
		} else if key == "" || value == "" {
			return nil, source.Errorf(at, "an override is PARAM=VALUE or ACTOR.STAT=VALUE, with no spaces around the =")
		}
		if secondOverride.MatchString(value) {
			return nil, source.Errorf(at, "give each override its own %s", o.flag)
		} else if plainRange.MatchString(value) {
			return nil, source.Errorf(at, `an override takes one value; to try a range, use "sim sweep --vary %s"`, o.text)
		}
		settings[i] = source.Setting{Name: source.Text{Text: key, At: at}, Value: source.Text{Text: value, At: at}}
	}
	return settings, nil
}

func (d *draft) set(s source.Setting) (err error) {
	// The last dot, because an actor's name may hold one and a stat's may not.
	if dot := strings.LastIndex(s.Name.Text, "."); dot >= 0 {
		who := source.Text{Text: s.Name.Text[:dot], At: s.Name.At}
		s.Name.Text = s.Name.Text[dot+1:]
		d.lineup, err = d.lineup.Set(who, s, d.edition.ruleset.States())
		return err
	}
	switch form.Key(s.Name.Text) {
	case "rules":
	case "opener":
		d.Opener = s.Value
	case "surprise":
		d.Surprise = s.Value
	case "max_rounds":
		d.MaxRounds = form.Whole(s.Value)
	default:
		if spelling.Index(s.Name.Text, d.edition.ruleset.Params()) < 0 {
			return d.unknownKey(s.Name)
		}
		d.Params = append(d.Params, s)
	}
	return nil
}

func (d *draft) unknownKey(key source.Text) error {
	ruleset := d.edition.ruleset
	switch name := spelling.Fold(key.Text); {
	case name == "trials" || name == "seed":
		return source.Errorf(key.At, "%s has a flag of its own, --%[1]s", name)
	case spelling.Index(name, slices.Concat(ruleset.Stats(), ruleset.States(), source.ActorKeys())) >= 0:
		return source.Errorf(key.At, "%s belongs to an actor; write ACTOR.%[1]s, or *.%[1]s for all of them", name)
	}
	keys := slices.Concat(ruleset.Params(), source.ScenarioKeys())
	return source.Errorf(key.At, "there is no param %q%s", key.Text, spelling.Suggest(key.Text, keys))
}
