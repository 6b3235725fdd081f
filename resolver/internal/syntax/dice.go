package syntax

import "boutsim/internal/number"

// dice reads a pool from its d on. It began at first.
func (p *parser) dice(first token, count Expr) Expr {
	at := At(first.at)
	d := &Dice{At: at, Count: count}
	suffix := p.advance().end
	switch {
	case !p.tok.glued:
		p.fail(p.previous.at, "a die needs its sides right after the d, as in d6, d(n), d% or d[0, 1, 1]")
	case p.accept("%"):
		d.Sides = &Number{at, number.Int(100)}
	case p.accept("f"):
		d.Faces = []Expr{&Number{at, number.Int(-1)}, &Number{at, number.Int(0)}, &Number{at, number.Int(1)}}
	case p.accept("["):
		p.list("]", func() { d.Faces = append(d.Faces, p.expr()) })
		if len(d.Faces) == 0 {
			p.fail(p.previous.at, "a die needs at least one face")
		}
	default:
		d.Sides = p.atom()
	}
	if d.Sides != nil {
		suffix = p.previous.end
	}
	for links := 0; p.tok.kind == tokenModifier; p.link(&links) {
		p.modifier(d)
	}
	d.Suffix = p.since(token{start: suffix})
	return d
}

func (p *parser) modifier(d *Dice) {
	switch modifier := p.tok; modifier.key {
	case "r":
		p.advance()
		d.Never = append(d.Never, p.atom())
	case "ro":
		p.advance()
		d.Once = append(d.Once, p.atom())
	case "!", "!!":
		if d.Explode != "" {
			p.fail(modifier.at, "these dice explode already")
		}
		d.Explode = modifier.key
		p.advance()
		if p.tok.kind == tokenNumber && p.tok.glued {
			p.fail(p.tok.at, "dice explode on their top face alone, so no number follows the !")
		}
	default:
		if d.Keep.Mode != "" {
			p.fail(modifier.at, "dice take one of kh, kl, dh and dl; for a second, write pool(4d6dl1)dh1")
		}
		d.Keep = p.keep()
	}
}

func (p *parser) keep() Keep {
	mode := p.advance()
	if p.tok.glued && (p.tok.kind == tokenNumber || p.tok.is("(")) {
		return Keep{mode.key, p.atom()}
	}
	return Keep{mode.key, one(mode)}
}

// mixKeep reads what may follow pool(…).
func (p *parser) mixKeep() Keep {
	if p.tok.kind != tokenModifier {
		return Keep{}
	}
	if p.tok.key[0] != 'k' && p.tok.key[0] != 'd' {
		p.fail(p.tok.at, "rerolls and explosions go on the dice inside pool(…)")
	}
	return p.keep()
}
