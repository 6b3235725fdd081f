package form

import (
	"math"
	"testing"
)

func TestExpectationsAndTolerances(t *testing.T) {
	file, err := Read("s.yaml", "expect: {win.red: 0.45 .. 0.55, rounds.mean: ..4, red.health: -2..}\ntolerance: {'win.*': .02}")
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range [][2]float64{{0.45, 0.55}, {math.Inf(-1), 4}, {-2, math.Inf(1)}} {
		if got := file.Expect[i]; [2]float64{got.Low, got.High} != want {
			t.Errorf("%s is %v..%v, want %v", got.Metric.Text, got.Low, got.High, want)
		}
	}
	if got := file.Tolerance[0]; got.Pattern.Text != "win.*" || got.Amount != 0.02 {
		t.Errorf("the tolerance is %v", got)
	}
}
