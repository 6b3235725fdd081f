package encounter_test

import (
	"encoding/json"
	"slices"
	"testing"

	"boutsim/encounter"
	"boutsim/encounter/internal/gametest"
	"boutsim/internal/rows"
)

func TestPrecisionEqualsTrialsAtThatCount(t *testing.T) {
	// A win rate of 1/2 is within ±0.01 from 9,604 trials on, and one of 3/14 from 6,468.
	for faces, trials := range map[string]int64{"3": 16_384, "1": 8192} {
		e := fencers(t, faces)
		want, all := stored(t, e, options{Trials: trials, Seed: 4})
		for _, workers := range []int{1, 3, 16} {
			if diff := differ(want, run(t, e, options{Precision: 0.01, Seed: 4, Workers: workers})); diff != "" {
				t.Errorf("%d workers: %s", workers, diff)
			}
		}
		got, kept := stored(t, e, options{Precision: 0.01, Seed: 4})
		if diff := differ(want, got) + differ(all.groups, kept.groups); diff != "" || !slices.EqualFunc(all.rows, kept.rows, slices.Equal) {
			t.Errorf("with the trials stored: %s", diff)
		}
	}
}

func TestShardsMergeToTheWhole(t *testing.T) {
	for _, method := range sampledMethods() {
		e, o := ready(t, gametest.Random(8)), options{Method: method, Trials: 2003, Seed: 5}
		whole, all := stored(t, e, o)
		var totals []json.RawMessage
		var joined [][]int64
		for i := range 7 {
			part := o
			part.Shard = encounter.Shard{Index: i + 1, Count: 7}
			r, kept := stored(t, e, part)
			totals, joined = append(totals, r.Totals), append(joined, kept.rows...)
		}
		if !slices.EqualFunc(all.rows, joined, slices.Equal) {
			t.Error("the shards' rows are not the run's")
		}
		for stride := 1; stride < 7; stride++ {
			shuffled := make([]json.RawMessage, 7)
			for i := range shuffled {
				shuffled[i] = totals[(i*stride+stride)%7]
			}
			merged, err := e.Merge(o, shuffled)
			if err != nil {
				t.Fatal(err)
			}
			if diff := differ(whole, merged); diff != "" {
				t.Error(diff)
			}
		}
		_, err := e.Merge(o, totals[1:])
		refused(t, err, "the run has 2003")
		_, err = e.Merge(o, []json.RawMessage{json.RawMessage(`{"sums": {"1": 2003}}`)})
		refused(t, err, "damaged")
	}
}

func TestRowsAreStoredInOrderInWholeGroups(t *testing.T) {
	// So many columns make the groups small.
	e := ready(t, game{Rules: mortal + "counter p, q, r, s, t, u, v, w\n" + gamble, Actors: actors{{Name: "red", Count: 250}, {Name: "blue"}}, Opener: "red"})
	for _, workers := range []int{1, 3} {
		var done, total int64
		_, all := stored(t, e, options{Trials: 2100, Workers: workers, Progress: func(n, of int64) { done, total = n, of }})
		if diff := differ([]int{1024, 1024, 52}, all.groups); diff != "" || rows.GroupLen(len(all.columns)) != 1024 {
			t.Errorf("%d workers: %s", workers, diff)
		}
		for i, row := range all.rows {
			if row[0] != int64(i) {
				t.Fatalf("%d workers: row %d is trial %d", workers, i, row[0])
			}
		}
		if done != 2100 || total != 2100 {
			t.Errorf("progress ends at %d of %d", done, total)
		}
	}
}

func TestATrialsRow(t *testing.T) {
	e := ready(t, game{Rules: mortal + "state wary = true\ncounter blows\naction hit on enemy { target.health -= 2; self.blows += 1; target.wary = false }", Opener: "blue"})
	_, all := stored(t, e, options{Trials: 2})
	var names []string
	for _, c := range all.columns {
		names = append(names, c.Name)
	}
	wanted := []string{"trial", "outcome", "winner", "opener", "rounds", "red_health", "red_wary", "red_blows", "red_defeat", "blue_health", "blue_wary", "blue_blows", "blue_defeat"}
	if diff := differ(wanted, names) + differ([]int64{1, 0, 1, 1, 1, -1, 0, 0, 0, 1, 1, 1, rows.Null}, all.rows[1]); diff != "" {
		t.Error(diff)
	}
}

func TestALongTraceEndsAtEachRow(t *testing.T) {
	trace := &ledger{}
	_, all := stored(t, fencers(t, "1"), options{Trials: 30_000, Seed: 2, Traces: []encounter.Sink{trace}, Traced: 25_000})
	endsAtTheRows(t, trace, all, 25_000)
	if group := rows.GroupLen(len(trace.columns)); len(trace.groups) != 2 || trace.groups[0] != group {
		t.Errorf("the trace has groups of %v rows, want one of %d and the rest", trace.groups, group)
	}
}
