package code

import (
	"slices"

	"boutsim/internal/number"
	"boutsim/internal/play"
)

// Read reads a program's inputs from a scene into its registers, and runs its prelude.
func (p *Program) Read(regs []number.Value, s *play.Scene) {
	for i := range p.Inputs {
		regs[p.Inputs[i].To] = number.Int(p.Inputs[i].Input(s))
	}
	for i := range p.Prelude {
		in := &p.Prelude[i]
		regs[in.To] = Apply(in, regs[in.A], regs[in.B], regs[in.C])
	}
}

// Input returns the value of an instruction that reads the scene.
func (in *Instr) Input(s *play.Scene) int64 {
	if in.Op == State && in.Arg >= 0 {
		return s.States[int(s.Roles[in.Arg])*s.Width+int(in.Arg2)]
	}
	return in.rareInput(s)
}

func (in *Instr) rareInput(s *play.Scene) int64 {
	self, actor := s.Roles[0], -1-in.Arg // role -1-n is actor n, whoever acts
	if in.Arg >= 0 {
		actor = s.Roles[in.Arg]
	}
	switch in.Op {
	case State:
		return s.States[int(actor)*s.Width+int(in.Arg2)]
	case RoundNumber:
		return int64(s.Round)
	case ActionNumber:
		return int64(s.Action)
	case Comrades:
		n := s.Standing[s.Side[self]]
		if in.Arg2 == 0 {
			n = s.Everyone - n
		} else if s.Fallen[self] == 0 {
			n--
		}
		return int64(n)
	default:
		counts := s.Fallen[actor] == 0 && (s.Side[actor] == s.Side[self]) == (in.Arg2 == 1)
		return number.Bool(counts && (in.Arg >= 0 || !slices.Contains(s.Roles, actor))).Num
	}
}
