package encounter

import "boutsim/encounter/internal/vector"

// Lowered returns options that pass over some levels of vector instructions.
func (o Options) Lowered(levels vector.Level) Options {
	o.lower = levels
	return o
}
