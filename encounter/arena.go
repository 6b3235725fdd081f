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
	rules bout.Rules
	pilot *resolver.Referee
	track *lanes.Track // nil if every trial takes the plain path
}

// These counts decide what is tabulated, and so are part of the random stream.
const (
	pilotStops  = 4096
	pilotSeed   = 0
	mostOrdered = 4
)

func samplingLimits() play.Limits {
	return play.Limits{Steps: 2_000_000, Cases: 100_000, Outcomes: 8192, Keys: 512, AllSteps: 20_000_000}
}

// arena settles which actions are worth tables. An action keyed on many values
// would spend longer building tables than it saves, and only play shows how many
// come up. So a short pilot run, the same whatever the seed, counts them.
func (e *Encounter) arena(ctx context.Context, method Method) *arena {
	a := &arena{Encounter: e, rules: e.rules}
	if method == Roll {
		a.pilot = e.cast.Stage().Referee(ctx, play.Limits{})
		return a
	}
	a.rules.Ordered, a.pilot = mostOrdered, e.cast.Stage().Referee(ctx, samplingLimits())
	b := bout.New(ctx, &a.rules, a.pilot)
	trials := rng.Trials(pilotSeed, 0)
	b.Reset(rng.Stream(trials.Next()))
	for stops := 0; stops < pilotStops && ctx.Err() == nil; stops++ {
		switch stop := b.Advance(); {
		case stop == bout.Chance:
			b.Take(b.Draw())
		case stop == bout.Interval && b.Round < a.rules.MaxRounds:
			b.Begin()
		default:
			b.Reset(rng.Stream(trials.Next()))
			stops += len(a.rules.Fighters)
		}
	}
	return a
}

func (a *arena) bout(ctx context.Context) *bout.Bout {
	return bout.New(ctx, &a.rules, a.pilot.Deputy(ctx))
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
