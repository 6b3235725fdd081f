package output

import (
	"encoding/json"

	"boutsim/encounter"
	"boutsim/output/internal/summary"
)

// Summary reports one result: who wins, how long it takes, what striking first is
// worth, and how each fighter fares.
func Summary(result *encounter.Result) Report {
	data := newSummaryJSON(result)
	return Report{
		document: summary.Document(result),
		encode:   func(e *json.Encoder) error { return e.Encode(data) },
	}
}
