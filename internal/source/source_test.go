package source

import "testing"

func TestAnErrorNamesAsMuchOfItsPlaceAsIsKnown(t *testing.T) {
	for want, at := range map[string]Pos{
		"a.rules:3:14: no luck": {"a.rules", 3, 14},
		"foes.csv:3: no luck":   {"foes.csv", 3, 0},
		"--set x=1: no luck":    {"--set x=1", 0, 0},
		"no luck":               {},
	} {
		if got := Errorf(at, "no %s", "luck").Error(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
