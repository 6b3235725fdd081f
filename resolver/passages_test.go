package resolver_test

import (
	"fmt"
	"strings"
)

// A passage is some statements that an author wrote, with their naive meaning.
type passage struct {
	text string
	does func(*world)
	ends bool // every path through it returns
}

func (a *author) kind() kind { return oneOf(a, aPool, aNumber, aTruth, anActor) }

func (a *author) fresh() string {
	a.names++
	return fmt.Sprint("v", a.names)
}

// function writes a function that later ones, and the action, may call.
func (a *author) function() string {
	f := function{name: a.fresh(), result: oneOf(a, aPool, aNumber, aTruth, anActor, kinds)}
	a.scope = scope{returns: f.result, hasTarget: true}
	var params []string
	for i := range oneOf(a, 1, 0, 2) {
		k := a.kind()
		f.params, params = append(f.params, k), append(params, fmt.Sprint("arg", i))
		a.locals[k] = append(a.locals[k], params[i])
	}
	f.body = a.block(2, a.giveBack)
	a.functions = append(a.functions, f)
	return fmt.Sprintf("fn %s(%s) %s\n", f.name, strings.Join(params, ", "), f.body.text)
}

// block writes a few statements, and then the last one, if one is given.
func (a *author) block(depth int, last func() passage) passage {
	outer := a.scope
	defer func() { a.scope = outer }()
	var all []passage
	block := passage{text: "{\n"}
	add := func(p passage) { all, block.text, block.ends = append(all, p), block.text+p.text+"\n", p.ends }
	for n := oneOf(a, 1, 2, 0, 1+depth); n > 0 && !block.ends; n-- {
		add(a.statement(depth))
	}
	if last != nil && !block.ends {
		add(last())
	}
	block.text += "}"
	block.does = func(w *world) {
		for _, p := range all {
			if !w.returned {
				p.does(w)
			}
		}
	}
	return block
}

func (a *author) statement(depth int) passage {
	switch what := oneOf(a, "if", "set", "for", "write", "set", "call", "each"); {
	case what == "if" && depth > 0:
		return a.branches(depth - 1)
	case what == "for" && depth > 0:
		return a.loop(depth - 1)
	case what == "each" && a.plural:
		return a.eachTarget(depth)
	case what == "set":
		return a.set()
	case what == "call":
		if call, ok := a.call(kinds, 1); ok {
			return passage{text: call.text, does: func(w *world) { call.means(w) }}
		}
	}
	return a.write()
}

func (a *author) branches(depth int) passage {
	cond := a.phrase(aTruth, oneOf(a, 0, 1))
	yes, no := a.block(depth, oneOf(a, a.giveBack, nil)), a.block(depth, oneOf(a, nil, nil, a.giveBack))
	return passage{fmt.Sprintf("if %s %s else %s", cond, yes.text, no.text), func(w *world) {
		if cond.means(w).holds() {
			yes.does(w)
		} else {
			no.does(w)
		}
	}, yes.ends && no.ends}
}

func (a *author) loop(depth int) passage {
	outer := a.scope
	defer func() { a.scope = outer }()
	name, from, to := a.fresh(), operation("max", a.few(0), literal(0)), a.few(0)
	if oneOf(a, true, false) {
		from = literal(1)
	}
	a.locals[aNumber] = append(a.locals[aNumber], name)
	body := a.block(depth, nil)
	return passage{text: fmt.Sprintf("for %s in %s..%s %s", name, from, to, body.text), does: func(w *world) {
		for i, last := from.means(w).int(), to.means(w).int(); i <= last && !w.returned; i++ {
			w.locals[name] = whole(i)
			body.does(w)
		}
	}}
}

func (a *author) eachTarget(depth int) passage {
	a.plural, a.hasTarget = false, true
	body := a.block(depth, nil)
	a.plural, a.hasTarget = true, false
	return passage{text: "each target " + body.text, does: func(w *world) {
		for _, w.target = range w.targets {
			body.does(w)
		}
	}}
}

func (a *author) giveBack() passage {
	value := say(func(*world) thing { return thing{} }, "")
	if a.returns != kinds {
		value = a.phrase(a.returns, 1)
	}
	return passage{"return " + value.text, func(w *world) { w.result, w.returned = value.means(w), true }, true}
}

func (a *author) set() passage {
	k, op, name := a.kind(), "=", a.fresh()
	value := a.phrase(k, oneOf(a, 1, 0, 2))
	if len(a.locals[k]) == 0 || oneOf(a, false, false, true) {
		a.locals[k] = append(a.locals[k], name)
	} else if name = oneOf(a, a.locals[k]...); k == aNumber {
		op = oneOf(a, "+=", "=", "-=")
	}
	return passage{text: fmt.Sprint(name, " ", op, " ", value), does: func(w *world) {
		v := value.means(w)
		if op != "=" {
			v = reckon(op[:1], w.locals[name], v)
		}
		w.locals[name] = v
	}}
}

func (a *author) write() passage {
	who, name := a.leaf(anActor), oneOf(a, "hp", "tally", "mp", "angry")
	switch name {
	case "angry":
		return writing(who, name, "=", a.phrase(aTruth, 1))
	case "tally":
		return writing(who, name, "+=", floorOf(a.phrase(aNumber, 2)))
	}
	return writing(who, name, oneOf(a, "-=", "=", "+="), floorOf(a.phrase(aNumber, oneOf(a, 1, 0, 2))))
}

func writing(who phrase, name, op string, value phrase) passage {
	return passage{text: fmt.Sprint(who, ".", name, " ", op, " ", value), does: func(w *world) {
		cell, v := &w.cells[who.means(w).int()][cellOf(name)], value.means(w)
		if op != "=" {
			v = reckon(op[:1], whole(*cell), v)
		}
		*cell = v.int()
	}}
}

// reveal writes a statement that puts the locals, and calls of the functions, into the outcome.
func (a *author) reveal() passage {
	sum := literal(0)
	show := func(k kind, p phrase) {
		switch k {
		case aPool:
			p = oneOf(a, nthOf(p, a.few(0)), p)
		case aTruth:
			p = choiceOf(p, literal(1), literal(0))
		case anActor:
			p = read(p, "might")
		default:
		}
		sum = operation("+", operation("*", sum, literal(3)), p)
	}
	for k, names := range a.locals {
		for _, name := range names {
			show(kind(k), say(func(w *world) thing { return w.locals[name] }, "%s", name))
		}
	}
	for _, f := range a.functions {
		if call, ok := a.call(f.result, 0); ok && f.result != kinds {
			show(f.result, call)
		}
	}
	return writing(a.leaf(anActor), "tally", "+=", floorOf(sum))
}
