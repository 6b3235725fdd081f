package scenarios

import (
	"slices"
	"sync"

	"boutsim/internal/source"
	"boutsim/resolver"
	"boutsim/scenarios/internal/lineup"
	"boutsim/scenarios/internal/shelf"
)

// An edition is an original under one ruleset. The lineup belongs here because
// the rules decide which columns of a roster are stats.
type edition struct {
	ruleset  *resolver.Ruleset
	texts    shelf.Texts
	paths    []string
	lineup   lineup.Lineup
	warnings []string
}

// editions are those of one original, by the reference to their rules.
type editions struct {
	sync.Mutex
	loaded map[source.Text]*edition
}

// edition loads the rules the first time that they are asked for.
func (o *original) edition(rules source.Text) (*edition, error) {
	o.editions.Lock()
	defer o.editions.Unlock()
	if e, ok := o.editions.loaded[rules]; ok {
		return e, nil
	}
	e, err := o.newEdition(rules)
	if err == nil {
		o.editions.loaded[rules] = e
	}
	return e, err
}

func newEditions() *editions { return &editions{loaded: map[source.Text]*edition{}} }

func (o *original) newEdition(rules source.Text) (*edition, error) {
	if rules.Text == "" {
		return nil, source.Errorf(o.start(), `this scenario names no rules; add "rules:" with a built-in's name or the path of a .rules file`)
	}
	files := o.rulesShelf(rules != o.file.Rules)
	ruleset, err := resolver.Load(rules, files.Open)
	if err != nil {
		return nil, err
	}
	e := &edition{ruleset: ruleset, texts: files.Opened(), paths: files.Paths()}
	templates, stats := slices.Clone(o.templates), ruleset.Stats()
	for _, roster := range o.rosters {
		rows, ignored, err := roster.Templates(stats)
		if err != nil {
			return nil, err
		}
		templates = append(templates, rows...)
		e.warnOfColumns(ignored)
	}
	if e.lineup, err = lineup.New(templates, o.actors); err != nil {
		return nil, err
	}
	for _, g := range o.guests {
		if err := e.invite(g); err != nil {
			return nil, err
		}
	}
	return e, nil
}
