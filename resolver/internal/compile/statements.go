package compile

import (
	"boutsim/internal/play"
	"boutsim/resolver/internal/code"
	"boutsim/resolver/internal/syntax"
)

func (c *compiler) local(key string) slot { return slot{part: local, frame: c.frame.id, name: key} }

func (c *compiler) returned() slot { return slot{part: returned, frame: c.frame.id} }

func (c *compiler) block(body []syntax.Stmt) {
	c.inTurn(0, len(body), func(i int) { c.statement(body[i]) })
}

// inTurn compiles the steps from first on, each to run unless an earlier one has returned.
func (c *compiler) inTurn(first, n int, step func(int)) {
	for i := first; i < n && c.err == nil; i++ {
		if done := c.get(c.returned()).reg; done != zero {
			c.when(done, func() { c.set(c.returned(), numeric(one)) }, func() {
				c.set(c.returned(), numeric(zero))
				c.inTurn(i, n, step)
			})
			return
		}
		step(i)
	}
}

func (c *compiler) statement(s syntax.Stmt) {
	if !c.step(s.Pos()) {
		return
	}
	switch s := s.(type) {
	case *syntax.Call:
		c.call(s)
	case *syntax.Assign:
		c.assign(s)
	case *syntax.If:
		c.when(c.scalar(s.Cond), func() { c.block(s.Then) }, func() { c.block(s.Else) })
	case *syntax.For:
		c.loop(s)
	case *syntax.Each:
		c.inTurn(0, len(c.Targets), func(i int) {
			c.frame.target = c.targetRole(i)
			c.frame.each = play.Pass{Inside: true, Role: c.frame.target}
			c.block(s.Body)
		})
		c.frame.each = play.Pass{}
	case *syntax.Return:
		if s.Value != nil {
			c.set(slot{part: result, frame: c.frame.id}, c.expr(s.Value))
		}
		c.set(c.returned(), numeric(one))
	}
}

func (c *compiler) assign(a *syntax.Assign) {
	switch to := a.To.(type) {
	case *syntax.Field:
		c.write(a, to)
	case *syntax.Name:
		v := c.expr(a.Value)
		if a.Op != "=" {
			v = numeric(c.adjust(c.scalar(to), a, c.view(v, total())))
		}
		c.set(c.local(to.Key), v)
		c.remark(to.Text, v)
	}
}

// adjust carries out += or -=.
func (c *compiler) adjust(x code.Reg, a *syntax.Assign, by code.Reg) code.Reg {
	if a.Op == "+=" {
		return c.arithmetic(code.Add, x, by, a.Pos())
	}
	return c.arithmetic(code.Sub, x, by, a.Pos())
}
