package encounter_test

import (
	"fmt"
	"testing"

	"boutsim/encounter"
	"boutsim/encounter/internal/gametest"
)

func TestAWarmRunAllocatesNothing(t *testing.T) {
	// Progress is told of each batch. Between one call and the next lie only bouts and their tally.
	duel := fencers(t, "3")
	for _, method := range sampledMethods() {
		batches, resume, failed := make(chan struct{}), make(chan struct{}), make(chan error, 1)
		go func() {
			defer close(batches)
			_, err := duel.Run(t.Context(), options{Method: method, Trials: 100_000, Workers: 1, Progress: func(int64, int64) {
				batches <- struct{}{}
				<-resume
			}})
			failed <- err
		}()
		<-batches
		allocations := testing.AllocsPerRun(10, func() {
			resume <- struct{}{}
			<-batches
		})
		close(resume)
		for range batches {
		}
		if err := <-failed; err != nil || allocations > 0 {
			t.Errorf("%s: %v allocations a batch, and the error %v", method, allocations, err)
		}
	}
}

// BenchmarkRun gives the time of a bout on one worker, with its share of the start and the tally.
func BenchmarkRun(b *testing.B) {
	for _, c := range []struct {
		name string
		e    *encounter.Encounter
	}{
		{"master-mirror", builtin(b, "master-mirror")},
		{"4v4", ready(b, gametest.Skirmish(4))},
	} {
		for _, method := range sampledMethods() {
			b.Run(fmt.Sprint(c.name, "/", method), func(b *testing.B) {
				run(b, c.e, options{Method: method, Trials: int64(b.N), Workers: 1})
			})
		}
	}
}

// BenchmarkSolve gives the time to solve a bout whose tables are built.
func BenchmarkSolve(b *testing.B) {
	for _, name := range []string{"master-mirror", "striker-vs-dodger"} {
		b.Run(name, func(b *testing.B) {
			e := builtin(b, name)
			run(b, e, options{Method: encounter.Exact})
			for b.Loop() {
				run(b, e, options{Method: encounter.Exact})
			}
		})
	}
}
