package encounter

import (
	"context"

	"boutsim/encounter/internal/bout"
	"boutsim/internal/source"
)

// FirstStrike finds what opening is worth by itself. It plays the encounter as
// written, and on the same seeds with each side made to open. The result is
// that of the first, with the metrics that begin with "forced_" added.
func (e *Encounter) FirstStrike(ctx context.Context, o Options) (*Result, error) {
	const mostSides = 16
	sides := e.rules.Sides
	if e.rules.Surprise != bout.Nobody {
		return nil, source.Errorf(e.terms.Surprise.At, "a side that has surprise always opens; add --set surprise=none to see what opening is worth")
	} else if len(sides) > mostSides {
		return nil, source.Errorf(source.Pos{}, "each side is made to open in turn, which is done for at most %d sides, and there are %d", mostSides, len(sides))
	}
	encounters := []*Encounter{e}
	var blends []blend
	for side, name := range sides {
		forced := *e
		forced.rules.Opening = bout.Opening(side)
		encounters = append(encounters, &forced)

		opening := part{1 + side, "win." + name, 1}
		var replying, less []part
		for other := range sides {
			if share := 1 / float64(len(sides)-1); other != side {
				replying, less = append(replying, part{1 + other, opening.metric, share}), append(less, part{1 + other, opening.metric, -share})
			}
		}
		blends = append(blends,
			blend{"forced_opening." + name, Share, []part{opening}},
			blend{"forced_replying." + name, Share, replying},
			blend{"forced_first_strike." + name, Points, append(less, opening)},
			blend{"forced_rounds." + name, Amount, []part{{1 + side, "rounds.mean", 1}}},
		)
	}
	results, forced, err := runAll(ctx, o, encounters, blends)
	if err != nil {
		return nil, err
	}
	results[0].Metrics = append(results[0].Metrics, forced...)
	for _, r := range results[1:] {
		results[0].Dropped = max(results[0].Dropped, r.Dropped)
	}
	return results[0], nil
}
