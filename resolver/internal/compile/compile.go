// Package compile turns checked rules into programs for given sheets. It runs
// the rules on symbols: functions are written out, params and stats fold into
// constants, and whatever reads the bout but no dice moves into the prelude.
// What is left, the body, is only the part that dice decide.
package compile

import (
	"cmp"
	"maps"
	"slices"

	"boutsim/internal/play"
	"boutsim/internal/source"
	"boutsim/resolver/internal/book"
	"boutsim/resolver/internal/code"
	"boutsim/resolver/internal/syntax"
)

// A Routine is some statements to run, and then some expressions to give.
type Routine struct {
	Body    []syntax.Stmt
	Results []syntax.Expr
}

// Roles are the sheets that a program is for.
type Roles struct {
	Self     *Sheet
	Targets  []*Sheet // nil where the target is self
	Everyone []*Sheet
}

// A compiler keeps its first error, after which it only finishes quickly.
type compiler struct {
	builder
	variables
	Roles
	book  *book.Book
	frame frame
	// visitors are the roles that a count or sum over actors has reached.
	visitors []int32
	noted    bool
	inquiry  *inquiry // nil unless a condition is being examined

	outermost source.Pos // how far the routine itself has come, outside any call

	frames int // begun so far
	weight int // nodes in the code that is kept, and its dice
	work   int // nodes compiled, those in discarded passes too
	err    error
}

// A frame is one call.
type frame struct {
	id, depth        int
	name             string
	self, target, it int32
	each             play.Pass
}

// Compile returns the program of a routine.
func Compile(r *Routine, roles Roles) (*code.Program, error) { return newCompiler(roles).routine(r) }

func (c *compiler) routine(r *Routine) (*code.Program, error) {
	c.block(r.Body)
	p := &code.Program{}
	for _, e := range r.Results {
		p.Results = append(p.Results, c.scalar(e))
	}
	c.writes(p)
	c.finish(p)
	return p, c.err
}

func newCompiler(roles Roles) *compiler {
	c := &compiler{builder: newBuilder(), Roles: roles, book: roles.Self.book}
	c.current = map[slot]value{}
	if len(roles.Targets) > 0 {
		c.frame.target = c.targetRole(0)
	}
	return c
}

func (c *compiler) targetRole(i int) int32 {
	if c.Targets[i] == nil {
		return 0
	}
	return int32(1 + i)
}

func (c *compiler) sheet(role int32) *Sheet {
	switch {
	case role < 0:
		return c.Everyone[-1-role]
	case role > 0:
		return c.Targets[role-1]
	}
	return c.Self
}

func (c *compiler) fail(err error) {
	if c.err == nil {
		c.err = err
	}
}

// step counts one node, and reports whether to go on.
func (c *compiler) step(at source.Pos) bool {
	if c.frame.depth == 0 && at != (source.Pos{}) {
		c.outermost = at
	}
	c.weight++
	if c.work++; c.work > book.MaxSteps {
		c.fail(source.Errorf(c.outermost, "with all that it calls written out, %s", code.TooManySteps))
	}
	return c.err == nil
}

// writes lists what the routine did to states and counters, by role and cell.
func (c *compiler) writes(p *code.Program) {
	cells := slices.DeleteFunc(slices.Collect(maps.Keys(c.current)), func(s slot) bool { return s.part != amount })
	slices.SortFunc(cells, func(a, b slot) int { return cmp.Or(cmp.Compare(a.role, b.role), cmp.Compare(a.cell, b.cell)) })
	for _, s := range cells {
		w := code.Write{Role: s.role, Cell: s.cell, Amount: c.get(s).reg, Set: c.get(slot{part: isSet, role: s.role, cell: s.cell}).reg}
		if states := int32(len(c.book.States)); w.Cell < states {
			p.Changes = append(p.Changes, w)
		} else {
			w.Cell -= states
			p.Gains = append(p.Gains, w)
		}
	}
}
