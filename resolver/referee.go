package resolver

import (
	"context"
	"encoding/binary"
	"slices"

	"boutsim/internal/number"
	"boutsim/internal/play"
	"boutsim/resolver/internal/code"
	"boutsim/rng"
)

// A Referee runs a stage's routines for one goroutine. [Referee.Cue] names a
// routine and a scene, and the other methods say how it can turn out.
type Referee struct {
	stage   *Stage
	ctx     context.Context
	machine code.Machine
	cue     *loaded
	scene   *play.Scene // until the cued prelude has run on it
	memo    *memo       // of the cue in this scene, or nil
	key     []byte

	single [][][]*loaded // by self's sheet, routine and 1 + target's sheet
	plural map[casting]*loaded
	size   int // of the programs loaded

	tabulating
}

// A loaded is a program with this referee's registers for it.
type loaded struct {
	compiled
	regs []number.Value
	tables
	memory
}

// Referee returns a referee that tabulates within some limits, and gives up when ctx is done.
func (s *Stage) Referee(ctx context.Context, limits play.Limits) *Referee {
	r := &Referee{stage: s, ctx: ctx, tabulating: tabulating{limits: limits, learning: true, accounts: map[[32]byte]*account{}}}
	r.forget()
	return r
}

// Deputy returns a referee for another goroutine. It rolls the programs that r
// has found too costly to tabulate, and finds no more. After this r must not be used.
func (r *Referee) Deputy(ctx context.Context) *Referee {
	deputy := r.stage.Referee(ctx, r.limits)
	deputy.learning, deputy.accounts = false, r.accounts
	return deputy
}

func (r *Referee) forget() {
	r.single, r.plural, r.size, r.held = make([][][]*loaded, len(r.stage.sheets)), map[casting]*loaded{}, 0, 0
}

// Cue readies a routine for the actors in the scene's roles. The scene must not change while the cue is in use.
func (r *Referee) Cue(routine play.Routine, scene *play.Scene) {
	l := r.find(routine, scene.Roles)
	r.cue, r.scene, r.memo = l, scene, r.recall(l, scene)
}

// regs returns the cued program's registers, after its prelude.
func (r *Referee) regs() []number.Value {
	if r.scene != nil {
		r.cue.Read(r.cue.regs, r.scene)
		r.scene = nil
	}
	return r.cue.regs
}

func (r *Referee) find(routine play.Routine, roles []int32) *loaded {
	if len(roles) > 2 {
		// A key that is made in the index itself allocates no string.
		l := r.plural[casting{routine: routine, sheets: string(r.sheets(roles))}]
		if l == nil {
			l = r.load(routine, roles, false)
			r.plural[casting{routine: routine, sheets: string(r.sheets(roles))}] = l
		}
		return l
	}
	self, target := r.stage.sheetOf[roles[0]], int32(0)
	if len(roles) == 2 && roles[1] != roles[0] {
		target = 1 + r.stage.sheetOf[roles[1]]
	}
	if row := r.single[self]; row != nil && int(target) < len(row[routine]) && row[routine][target] != nil {
		return row[routine][target]
	}
	l := r.load(routine, roles, false)
	if r.single[self] == nil {
		r.single[self] = make([][]*loaded, len(r.stage.routines))
	}
	byTarget := &r.single[self][routine]
	*byTarget = append(*byTarget, make([]*loaded, max(0, int(target)+1-len(*byTarget)))...)
	(*byTarget)[target] = l
	return l
}

// sheets encodes which sheet is in each role. A target that is self counts as no other sheet.
func (r *Referee) sheets(roles []int32) []byte {
	r.key = r.key[:0]
	for i, actor := range roles {
		sheet := uint16(1 + r.stage.sheetOf[actor])
		if i > 0 && actor == roles[0] {
			sheet = 0
		}
		r.key = binary.LittleEndian.AppendUint16(r.key, sheet)
	}
	return r.key
}

func (r *Referee) load(routine play.Routine, roles []int32, noted bool) *loaded {
	c := r.stage.program(casting{routine, string(r.sheets(roles)), noted}, roles)
	if r.size > mostInstructions {
		r.forget()
	}
	r.size += c.size()
	return &loaded{compiled: c, regs: slices.Clone(c.Registers)}
}

// Certain reports whether the cued routine rolls no dice.
func (r *Referee) Certain() bool { return len(r.cue.Rolls) == 0 }

// Roll runs the cued routine die by die. The outcome is valid until the referee's next use.
func (r *Referee) Roll(s *rng.Stream) *play.Outcome {
	switch {
	case r.memo != nil && r.memo.certain:
		return r.memo.outcome
	case r.cue.err != nil:
		return &play.Outcome{Fault: r.cue.err}
	}
	o := r.machine.Run(r.ctx, r.cue.Program, r.regs(), s)
	if r.memo != nil && r.Certain() {
		r.memo.keep(o)
	}
	return o
}

// Value returns the one result of a routine that rolls nothing. It ends the cue.
func (r *Referee) Value(routine play.Routine, scene *play.Scene) (number.Value, error) {
	l := r.find(routine, scene.Roles)
	m := r.recall(l, scene)
	if m != nil && m.small {
		return number.Int(int64(m.result)), nil
	}
	if r.cue, r.scene, r.memo = l, scene, m; m == nil && len(l.Body) == 0 && l.err == nil {
		if v := r.regs()[l.Results[0]]; !code.Faulty(v) {
			return v, nil
		}
	}
	o := r.Roll(nil)
	if o.Fault != nil {
		return number.Value{}, o.Fault
	}
	return o.Results[0], nil
}

// Notes returns the rolls and named values of a routine that is rolled from a stream.
func (r *Referee) Notes(routine play.Routine, scene *play.Scene, s rng.Stream) (notes []play.Note) {
	l := r.load(routine, scene.Roles, true)
	l.Read(l.regs, scene)
	(&code.Machine{Notes: &notes}).Run(r.ctx, l.Program, l.regs, &s)
	return notes
}
