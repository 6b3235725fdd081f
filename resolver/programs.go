package resolver

import (
	"boutsim/internal/play"
	"boutsim/resolver/internal/code"
	"boutsim/resolver/internal/compile"
)

// A casting names a program: a routine, and the sheets in its roles.
type casting struct {
	routine play.Routine
	sheets  string
	noted   bool
}

type compiled struct {
	*code.Program
	err error
}

// mostInstructions bounds the programs that are kept, which only an action on very many targets reaches.
const mostInstructions = 500_000

func (c compiled) size() int { return 1 + len(c.Inputs) + len(c.Prelude) + len(c.Body) }

// program compiles a casting the first time that any referee asks for it.
func (s *Stage) program(key casting, roles []int32) compiled {
	s.mu.Lock()
	defer s.mu.Unlock()
	c, known := s.programs[key]
	if known {
		return c
	}
	build := compile.Compile
	if key.noted {
		build = compile.Noted
	}
	if c.Program, c.err = build(s.routines[key.routine], s.roles(roles)); c.err != nil {
		c.Program = &code.Program{}
	}
	if s.size += c.size(); s.size > mostInstructions {
		s.size = c.size()
		clear(s.programs)
	}
	s.programs[key] = c
	return c
}

// roles returns the sheets of an actor and its targets.
func (s *Stage) roles(actors []int32) compile.Roles {
	cast := compile.Roles{Self: s.everyone[actors[0]], Everyone: s.everyone, Targets: make([]*compile.Sheet, len(actors)-1)}
	for i, target := range actors[1:] {
		if target != actors[0] {
			cast.Targets[i] = s.everyone[target]
		}
	}
	return cast
}
