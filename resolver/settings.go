package resolver

import (
	"strings"

	"boutsim/internal/number"
	"boutsim/internal/source"
	"boutsim/internal/spelling"
	"boutsim/resolver/internal/book"
	"boutsim/resolver/internal/syntax"
)

// settings are what some entries were given in place of their defaults.
type settings struct {
	values map[*syntax.Entry]syntax.Expr
	texts  map[*syntax.Entry]string // as written
}

func newSettings() settings {
	return settings{map[*syntax.Entry]syntax.Expr{}, map[*syntax.Entry]string{}}
}

// read adds to given what was written, each of which must name one of the entries.
func (r *Ruleset) read(given settings, written []source.Setting, what string, entries []*syntax.Entry) error {
	names := book.Names(entries)
	for _, s := range written {
		i := spelling.Index(s.Name.Text, names)
		if i < 0 {
			return r.unknown(s.Name, what, names)
		}
		x, err := r.value(entries[i], s.Value)
		if err != nil {
			return err
		}
		if err := r.book.CheckValue(entries[i], x); err != nil {
			return err
		}
		given.values[entries[i]], given.texts[entries[i]] = x, s.Value.Text
	}
	return nil
}

func (r *Ruleset) unknown(name source.Text, what string, valid []string) error {
	hint, key := spelling.Suggest(name.Text, valid), spelling.Fold(name.Text)
	switch e := r.book.Entry(key); {
	case r.book.Param(key) != nil:
		hint = "; it is a param, which is set under params, for all actors at once"
	case e == nil:
	case e.Class == syntax.State:
		hint = "; it is a state, whose starting value is set under an actor's start"
	case e.Class == syntax.Stat || e.Class == syntax.DiceEntry:
		hint = "; it is set under an actor's stats"
	default:
		hint = "; the rules work it out, so it cannot be set"
	}
	return source.Errorf(name.At, "the rules have no %s %q%s", what, name.Text, hint)
}

// value reads a value as people type it for an entry of that kind, and failing that as an expression.
func (r *Ruleset) value(e *syntax.Entry, v source.Text) (syntax.Expr, error) {
	at, text := syntax.At(v.At), strings.TrimSpace(v.Text)
	if text == "" {
		return nil, source.Errorf(v.At, "%s needs a value", e.Name.Text)
	}
	switch t := r.book.Type(e); t.Kind {
	case book.Word:
		bare := !strings.ContainsAny(text, `.("“'‘`) && r.book.Param(spelling.Fold(text)) == nil
		if bare || spelling.Index(text, t.Words) >= 0 {
			return &syntax.Word{At: at, Text: text}, nil
		}
	case book.Truth:
		if holds, ok := spelling.Truth(text); ok {
			return &syntax.Name{At: at, Text: text, Key: r.book.Show(book.Truth, number.Bool(holds))}, nil
		}
	default:
		if exact, ok := spelling.Number(text); ok {
			if n, fits := number.FromRat(exact); fits {
				return &syntax.Number{At: at, Value: n}, nil
			}
		}
	}
	return syntax.ParseExpr(v)
}
