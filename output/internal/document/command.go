package document

import "boutsim/internal/spelling"

// A Command is a line to paste into a shell, so it is never wrapped.
type Command string

func (c Command) text() string { return gap + spelling.Visible(string(c)) }

// markdown is an indented block, which nothing on its one line can close.
func (c Command) markdown() string { return "    " + spelling.Visible(string(c)) }
