package encounter

import (
	"slices"

	"boutsim/internal/source"
	"boutsim/internal/spelling"
)

// reservedNames begin the names of metrics and keys that belong to no actor.
func reservedNames() []string {
	return []string{
		"win", "draw", "timeout", "rounds", "win_opening", "win_replying", "first_strike", "fallen", "any_fallen",
		"forced_opening", "forced_replying", "forced_first_strike", "forced_rounds", "*",
	}
}

// checkNames refuses names that would be the same as columns, metrics or keys, letter case aside.
func (e *Encounter) checkNames() error {
	specs := e.cast.Specs()
	metrics := map[string]string{}
	for _, f := range e.withMembers() {
		at := specs[f.members[0]].Name.At
		if spelling.Index(f.name, reservedNames()) >= 0 {
			return source.Errorf(at, "an actor cannot be called %q, which begins the names of results such as win.SIDE", f.name)
		}
		for _, figure := range e.figures() {
			if err := claim(metrics, f.name+"."+figure, "a result", f.name, at); err != nil {
				return err
			}
		}
	}
	columns := map[string]string{}
	for i, c := range e.rules.Columns() {
		owner, at := "the bout", source.Pos{}
		if first := e.rules.Column(0, 0); i >= first {
			name := specs[(i-first)/(e.rules.Cells()+1)].Name
			owner, at = name.Text, name.At
		}
		if err := claim(columns, c.Name, "a column", owner, at); err != nil {
			return err
		}
	}
	for _, spec := range specs {
		if spelling.Index(spec.Side.Text, append(words(openings()), words(surprises())...)) >= 0 {
			return source.Errorf(spec.Side.At, "a side cannot be called %q, which has a meaning of its own after opener or surprise", spec.Side.Text)
		}
	}
	return nil
}

func claim(taken map[string]string, name, what, owner string, at source.Pos) error {
	key := spelling.Fold(name)
	if other, again := taken[key]; again && other == owner {
		return source.Errorf(at, "%s would have %s called %q twice; rename an actor, or the state or counter in the rules", owner, what, name)
	} else if again {
		return source.Errorf(at, "%s and %s would both have %s called %q; rename one of them", other, owner, what, name)
	}
	taken[key] = owner
	return nil
}

// withMembers returns the fighters, with each group followed by its members.
func (e *Encounter) withMembers() (all []fighter) {
	for _, f := range e.fighters {
		all = append(all, f)
		for _, m := range f.members {
			if f.group {
				all = append(all, fighter{name: e.rules.Fighters[m].Name, members: []int{m}})
			}
		}
	}
	return all
}

// figures returns the names of the metrics that each fighter has.
func (e *Encounter) figures() (names []string) {
	for _, s := range e.rules.States {
		names = append(names, s.Name)
	}
	names = slices.Concat(names, e.rules.Counters)
	for _, r := range e.rules.Ratios {
		names = append(names, r.Name)
	}
	for _, r := range e.rules.Reasons {
		names = append(names, "defeat."+r.Name)
	}
	return names
}
