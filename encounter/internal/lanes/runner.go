package lanes

import (
	"context"

	"boutsim/encounter/internal/bout"
	"boutsim/internal/rows"
	"boutsim/rng"
)

// Width is the most trials that run together.
const Width = 1024

// A Runner moves batches of trials along a track, for one goroutine.
type Runner struct {
	*Track
	// By trial.
	streams [Width]rng.Stream
	spots   [Width]spot
	rounds  [Width]int64
	packed  []*[Width]uint64 // for each word
	spilled [][Width]int64   // for each field, what was taken out of its word to make room
	spills  bool

	// The trials that draw again in this round, and those that wait for the next.
	moving, waiting list
	picked          [Width]uint32 // the outcome that each moving trial drew

	left []int
}

type list struct {
	trials [Width]uint16
	len    int
}

// Runner returns a runner for the track.
func (t *Track) Runner() *Runner {
	r := &Runner{Track: t, spilled: make([][Width]int64, len(t.fields))}
	for range t.words {
		r.packed = append(r.packed, new([Width]uint64))
	}
	return r
}

// Run fills a batch with the trials whose streams come next from a stream of trials, all but the column that numbers them.
// It returns the rows of those that left the track, which hold nothing of use.
func (r *Runner) Run(ctx context.Context, trials rng.Stream, batch *rows.Batch) (left []int, err error) {
	n := batch.Len
	r.begin(trials, n)
	round, passes := 0, 0
	for {
		edges := r.edges
		if round == r.rules.MaxRounds {
			edges = r.lastEdges
		}
		for r.moving.len > 0 {
			if passes++; passes%span == 0 {
				if err := ctx.Err(); err != nil {
					return nil, err
				}
				r.spill()
			}
			r.step(rng.Offset(0, round), edges)
		}
		if r.waiting.len == 0 {
			break
		}
		round++
		r.moving.len, r.waiting.len = copy(r.moving.trials[:], r.waiting.trials[:r.waiting.len]), 0
		for _, trial := range r.moving.trials[:r.moving.len] {
			r.rounds[trial%Width] = int64(round)
		}
	}
	r.fill(batch, round, passes)
	return r.left, nil
}

func (r *Runner) begin(trials rng.Stream, n int) {
	r.moving.len, r.waiting.len = 0, 0
	first := &r.moving
	if r.start&parked != 0 {
		first = &r.waiting
	}
	if r.start&ended == 0 {
		first.len = n
	}
	for i := range r.streams[:n] {
		r.streams[i], r.spots[i], first.trials[i] = rng.Stream(trials.Next()), r.start, uint16(i)
	}
	clear(r.rounds[:n])
	for w, packed := range r.packed {
		for i := range packed[:n] {
			packed[i] = r.words[w].bias
		}
	}
	if r.spills {
		clear(r.spilled)
		r.spills = false
	}
}

// step takes one draw for every moving trial.
func (r *Runner) step(round rng.Stream, edges []spot) {
	moving := r.moving.trials[:r.moving.len]
	for i, trial := range moving {
		move := r.spots[trial%Width].move()
		stream := r.streams[trial%Width] + round + r.offsets[move]
		draw := stream.Next()
		outcome := r.guide[move<<guideBits|uint32(draw>>(64-guideBits))]
		for draw > r.lasts[outcome] {
			outcome++
		}
		r.picked[i%Width] = outcome
	}
	for w, packed := range r.packed {
		gains := r.words[w].outcomes
		for i, trial := range moving {
			packed[trial%Width] += gains[r.picked[i%Width]]
		}
	}
	again, later := uint(0), uint(r.waiting.len)
	for i, trial := range moving {
		to := edges[r.spots[trial%Width].index()+r.branches[r.picked[i%Width]]]
		r.spots[trial%Width] = to
		// Both lists take every trial, and keep it only by growing: there is no branch to mispredict.
		r.moving.trials[again%Width], r.waiting.trials[later%Width] = trial, trial
		again += uint(^(to>>1 | to) >> 30 & 1)
		later += uint(to >> 30 & 1)
	}
	r.moving.len, r.waiting.len = int(again), int(later)
}

// spill empties the packed words of the trials that are still going.
func (r *Runner) spill() {
	r.spills = true
	for _, l := range []*list{&r.moving, &r.waiting} {
		for _, trial := range l.trials[:l.len] {
			for i := range r.fields {
				f := &r.fields[i]
				r.spilled[i][trial] += f.of(r.packed[f.word][trial])
			}
			for w, packed := range r.packed {
				packed[trial] = r.words[w].bias
			}
		}
	}
}

func (r *Runner) fill(batch *rows.Batch, rounds, passes int) {
	n := batch.Len
	r.left = r.left[:0]
	endings := r.picked[:n]
	for i, s := range r.spots[:n] {
		if endings[i] = s.index(); endings[i] == unfinished {
			r.left = append(r.left, i)
		}
	}
	for c, from := range r.endings.columns {
		to := &batch.Columns[c]
		if to.Low, to.High = from.Low, from.High; from.Ints != nil {
			ints := to.Ints[:n]
			for i, ending := range endings {
				ints[i] = from.Ints[ending]
			}
		}
	}
	to := &batch.Columns[bout.RoundsColumn]
	to.Low, to.High = 0, int64(rounds)
	copy(to.Ints, r.rounds[:n])

	for w, packed := range r.packed {
		gains := r.words[w].endings
		for i, ending := range endings {
			packed[i%Width] += gains[ending]
		}
	}
	for i, f := range r.fields {
		to := &batch.Columns[r.rules.CounterColumn(f.counter)]
		to.Low, to.High = f.least*int64(passes+1), f.most*int64(passes+1)
		ints := to.Ints[:n]
		for j, packed := range r.packed[f.word][:n] {
			ints[j] = f.of(packed)
		}
		if r.spills {
			for j, more := range r.spilled[i][:n] {
				ints[j] += more
			}
		}
	}
}
