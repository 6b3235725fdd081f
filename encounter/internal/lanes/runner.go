package lanes

import (
	"context"

	"boutsim/encounter/internal/bout"
	"boutsim/encounter/internal/vector"
	"boutsim/internal/rows"
	"boutsim/rng"
)

// Width is the most trials that run together.
const Width = vector.Width

// A Runner moves batches of trials along a track, for one goroutine.
type Runner struct {
	lanes  vector.Lanes
	picked [Width]uint32 // by lane, the outcome of its latest draw
	// By trial.
	spots   [Width]spot
	packed  [Width]uint64   // the first word
	more    [][Width]uint64 // the others
	spilled [][Width]int64  // for each field, what was taken out of its word to make room
	spills  bool

	leaps [mostMoves]rng.Stream // the track's, here so that the hot loop needs one pointer less
	*Track
	level  vector.Level
	strays []int
}

// Runner returns a runner for the track.
func (t *Track) Runner(level vector.Level) *Runner {
	return &Runner{Track: t, leaps: t.leaps, level: level, more: make([][Width]uint64, len(t.words)-1), spilled: make([][Width]int64, len(t.fields))}
}

func (r *Runner) word(w int) *[Width]uint64 {
	if w == 0 {
		return &r.packed
	}
	return &r.more[w-1]
}

// Run plays the trials whose streams come next from a stream of trials, and fills in their rounds and counters.
// It returns the rows of those that left the track, which hold nothing of use.
func (r *Runner) Run(ctx context.Context, trials rng.Stream, batch *rows.Batch) (strays []int, err error) {
	r.begin(trials, batch.Len)
	passes, furthest := 0, 0 // no trial is past that round
	for n := batch.Len; n > 0; {
		if passes++; passes%span == 0 {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			furthest = r.spill(n)
		}
		if furthest++; furthest >= r.rules.MaxRounds {
			r.markLastRound(n)
		}
		n = r.level.Sift(&r.lanes, n)
		r.step(n)
		for w := range r.more {
			packed, gains := &r.more[w], r.words[1+w].outcomes
			for i, trial := range r.lanes.Trials[:n] {
				packed[trial%Width] += gains[r.picked[i%Width]]
			}
		}
	}
	r.fill(batch, passes)
	return r.strays, nil
}

func (r *Runner) begin(trials rng.Stream, n int) {
	leap := r.leaps[r.start%mostMoves]
	for i := range r.lanes.Streams[:n] {
		r.lanes.Streams[i], r.lanes.Trials[i] = rng.Stream(trials.Next())+leap, uint32(i)
	}
	repeat(r.lanes.Spots[:n], r.start)
	copy(r.spots[:n], r.lanes.Spots[:])
	for w := range r.words {
		repeat(r.word(w)[:n], r.words[w].bias)
	}
	if r.spills {
		clear(r.spilled)
		r.spills = false
	}
}

// repeat fills a list with one value, by copies that double.
func repeat[T uint32 | uint64](list []T, value T) {
	list[0] = value
	for done := 1; done < len(list); done *= 2 {
		copy(list[done:], list[:done])
	}
}

// step moves each lane along the edge that its draw picks. This loop is most of a run.
func (r *Runner) step(n int) {
	guide, outcomes, edges, l := r.guide, r.outcomes, r.edges, &r.lanes
	for i := range min(n, Width) {
		picked := guide[l.Slots[i]]
		if int(picked) >= len(outcomes) { // it is unsure
			picked = r.search(picked&^unsure, l.Streams[i])
		}
		o, trial := &outcomes[picked], l.Trials[i]%Width
		to := edges[l.Spots[i]>>vector.MoveBits+o.branch]
		r.packed[trial] += o.gain
		l.Streams[i] += r.leaps[to%mostMoves]
		l.Spots[i], r.spots[trial], r.picked[i] = to, to, picked
	}
}

func (t *Track) search(outcome uint32, stream rng.Stream) uint32 {
	for draw := stream.Next(); draw > t.lasts[outcome]; {
		outcome++
	}
	return outcome
}

// rounds returns how many rounds a trial has begun, before the move that it is about to draw.
func (r *Runner) rounds(trial uint32) int {
	last := len(r.fields) - 1
	f := &r.fields[last]
	return int(r.spilled[last][trial] + f.of(r.word(f.word)[trial]))
}

// markLastRound turns the lanes that are in the last round to the second set of edges, on which an interval is a timeout.
func (r *Runner) markLastRound(n int) {
	for i, s := range r.lanes.Spots[:n] {
		if s&vector.Ended != 0 {
			continue
		}
		round := r.rounds(r.lanes.Trials[i])
		if r.opens[s%mostMoves] {
			round++
		}
		if round == r.rules.MaxRounds {
			r.lanes.Spots[i] += spot(len(r.edges)/2) << vector.MoveBits
		}
	}
}

// spill empties the packed words of the trials in some lanes, and returns the furthest round that one has begun.
func (r *Runner) spill(n int) (furthest int) {
	r.spills = true
	trials := r.lanes.Trials[:n]
	for i, f := range r.fields {
		spilled, packed := &r.spilled[i], r.word(f.word)
		for _, trial := range trials {
			spilled[trial%Width] += f.of(packed[trial%Width])
		}
	}
	for w := range r.words {
		packed := r.word(w)
		for _, trial := range trials {
			packed[trial%Width] = r.words[w].bias
		}
	}
	for _, trial := range trials {
		furthest = max(furthest, r.rounds(trial))
	}
	return furthest
}

func (t *Track) column(f field) int {
	if f.counter == t.roundCounter() {
		return bout.RoundsColumn
	}
	return t.rules.CounterColumn(f.counter)
}

func (r *Runner) fill(batch *rows.Batch, passes int) {
	spots := r.spots[:batch.Len]
	r.strays = r.strays[:0]
	if r.leaky {
		for i, s := range spots {
			if s == strayed {
				r.strays = append(r.strays, i)
			}
		}
	}
	for w := range r.words {
		if packed, gains := r.word(w), r.words[w].endings; gains != nil {
			for i, s := range spots {
				packed[i%Width] += gains[index(s)]
			}
		}
	}
	for i, f := range r.fields {
		to := &batch.Columns[r.column(f)]
		to.Low, to.High = f.least*int64(passes), f.most*int64(passes)
		ints := to.Ints[:len(spots)]
		r.level.Unpack(ints, r.word(f.word)[:], f.shift, f.mask, f.least*span)
		if r.spills {
			for j, more := range r.spilled[i][:len(ints)] {
				ints[j] += more
			}
		}
	}
}
