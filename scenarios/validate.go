package scenarios

import (
	"context"
	"slices"
)

// Validate looks for mistakes in a scenario or a ruleset, with some overrides, and plays no bout.
func Validate(ctx context.Context, name string, overrides ...string) (warnings []string, err error) {
	if ruleset, err := IsRuleset(name); err != nil {
		return nil, err
	} else if ruleset {
		game, err := LoadGame(name, overrides...)
		if err != nil {
			return nil, err
		}
		return game.Review(ctx)
	}
	scenario, err := Load(name, overrides...)
	if err != nil {
		return nil, err
	}
	fight, err := scenario.Encounter()
	if err == nil {
		warnings, err = fight.Review(ctx)
	}
	return slices.Concat(scenario.Warnings(), warnings), err
}
