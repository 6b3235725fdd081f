package encounter

import (
	"cmp"
	"context"
	"fmt"

	"boutsim/internal/source"
	"boutsim/internal/spelling"
)

// Options say how to run an encounter.
type Options struct {
	Method Method // Simulate if left out
	Trials int64
	Seed   int64
	// Workers is how many goroutines play, or 0 for one a processor. It changes no result.
	Workers int
	Sinks   []Sink
	// Progress is told how much is done, by one goroutine at a time. It may be nil.
	Progress func(done, total int64)
	// Warn is told at once of what the result is likely to warn of. It may be nil.
	Warn func(string)
}

// ParseMethod returns the method of a name.
func ParseMethod(name string) (Method, error) {
	names := []string{string(Simulate), string(Roll)}
	if i := spelling.Index(name, names); i >= 0 {
		return Method(names[i]), nil
	}
	return "", source.Errorf(source.Pos{}, "there is no method %q%s", name, spelling.Suggest(name, names))
}

// Run finds out how the encounter goes. An error in a rule names the lowest trial that meets it.
func (e *Encounter) Run(ctx context.Context, o Options) (*Result, error) {
	p := newPanel(e)
	if err := p.sample(ctx, o); err != nil {
		return nil, err
	}
	return p.result(0), nil
}

func (o Options) complete() (Options, error) {
	if o.Trials < 1 {
		return o, source.Errorf(source.Pos{}, "a run needs at least 1 trial")
	}
	if o.Progress == nil {
		o.Progress = func(int64, int64) {}
	}
	if o.Warn == nil {
		o.Warn = func(string) {}
	}
	var err error
	o.Method, err = ParseMethod(string(cmp.Or(o.Method, Simulate)))
	return o, err
}

func (e *Encounter) stalemate() string {
	return fmt.Sprintf("most bouts time out: this looks like a stalemate, so check that each side can hurt the other, or raise max_rounds from %d", e.rules.MaxRounds)
}
