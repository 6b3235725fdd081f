package encounter

import "boutsim/internal/rows"

// Columns describes the row that a run stores for each trial, as a [Sink] is told of it.
func (e *Encounter) Columns() []rows.Column { return e.rules.Columns() }
