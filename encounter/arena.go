package encounter

import (
	"context"

	"boutsim/encounter/internal/bout"
	"boutsim/encounter/internal/graph"
	"boutsim/encounter/internal/lanes"
	"boutsim/internal/play"
	"boutsim/resolver"
	"boutsim/rng"
)

// An arena is an encounter made ready to be sampled by one method.
type arena struct {
	*Encounter
	rules   bout.Rules
	referee *resolver.Referee
	track   *lanes.Track // nil if every trial takes the plain path
}

// mostOrdered is the most actors whose order is one draw.
const mostOrdered = 4

func (e *Encounter) arena(ctx context.Context, method Method) *arena {
	a := &arena{Encounter: e, rules: e.rules}
	var limits play.Limits
	if method == Simulate {
		// These counts, like the pilot's, decide what is drawn from tables, and so are part of the random stream.
		limits = play.Limits{Steps: 2_000_000, Cases: 100_000, Outcomes: 8192, Keys: 512, AllSteps: 20_000_000}
		a.rules.Ordered = mostOrdered
	}
	if a.referee = e.cast.Stage().Referee(ctx, limits); method == Simulate {
		a.pilot(ctx)
	}
	return a
}

// pilot settles which actions are worth tables. One that is keyed on many values
// would spend longer building tables than it saves, and only play shows how many
// come up. So the referee counts them in a short run, the same whatever the seed,
// which ends early once several bouts in a row have needed no new table.
func (a *arena) pilot(ctx context.Context) {
	const mostStops, quietBouts = 4096, 24
	b, trials := bout.New(ctx, &a.rules, a.referee), rng.Trials(0, 0)
	b.Reset(rng.Stream(trials.Next()))
	for stops, quiet, steps := 0, 0, 0; stops < mostStops && quiet < quietBouts && ctx.Err() == nil; stops++ {
		switch stop := b.Advance(); {
		case stop == bout.Chance:
			b.Take(b.Draw())
		case stop == bout.Interval && b.Round < a.rules.MaxRounds:
			b.Begin()
		case stop == bout.Faulted: // the run is likely to meet it too, and should do so soon
			return
		default:
			if quiet++; a.referee.Steps() > steps {
				quiet, steps = 0, a.referee.Steps()
			}
			b.Reset(rng.Stream(trials.Next()))
			stops += len(a.rules.Fighters)
		}
	}
}

func (a *arena) bout(ctx context.Context) *bout.Bout {
	return bout.New(ctx, &a.rules, a.referee.Deputy(ctx))
}

// scout warns early. It plays the first trials until timeouts clearly are, or are not, the most of them.
func (a *arena) scout(ctx context.Context, o Options) {
	const clearLead, mostTrials = 4, 64
	b, trials, lead := a.bout(ctx), rng.Trials(o.Seed, 0), 0
	for range min(o.Trials, mostTrials) {
		if b.Play(rng.Stream(trials.Next())) != nil || lead == -clearLead {
			return
		} else if b.Advance() == bout.Over {
			lead--
		} else if lead++; lead == clearLead {
			o.Warn(a.stalemate())
			return
		}
	}
}

// layTrack builds as much of the fast path as the trials can repay. It changes no row.
func (a *arena) layTrack(ctx context.Context, trials int64) {
	const wordsPerTrial, mostWords, mostActors = 32, 2 << 20, 4
	if a.rules.Ordered > 0 && len(a.rules.Fighters) <= mostActors {
		a.track = lanes.New(ctx, graph.New(&a.rules, a.bout(ctx)), int(min(trials, mostWords/wordsPerTrial))*wordsPerTrial)
	}
}
