package output

import (
	"boutsim/encounter"
	"boutsim/output/internal/summary"
)

// Summary reports one result: who wins, how long it takes, what striking first is
// worth, and how each fighter fares.
func Summary(result *encounter.Result) Report {
	return Report{document: summary.Document(result), json: asJSON(newSummaryJSON(result))}
}
