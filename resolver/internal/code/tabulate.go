package code

import (
	"encoding/binary"
	"maps"
	"slices"

	"boutsim/internal/number"
	"boutsim/internal/play"
	"boutsim/resolver/internal/dice"
)

// A tabulator runs a body for all dice at once. Between two rolls it uses the
// plain machine. At each roll it merges the cases whose live registers are equal.
type tabulator struct {
	Machine
	*Program
	regs    []number.Value
	ending  []Reg                        // the registers that make an outcome
	waiting map[int]*dice.Ledger[string] // by the place of their next roll
	ended   dice.Ledger[string]
	faults  dice.Ledger[number.Value]
	held    int
	budget  *dice.Budget
	buffer  []byte
}

// Tabulate returns every outcome of a program whose prelude has run on regs, or nil if that would go past the budget.
func Tabulate(p *Program, regs []number.Value, budget *dice.Budget) *play.Table {
	t := &tabulator{Program: p, regs: slices.Clone(p.Registers), waiting: map[int]*dice.Ledger[string]{}, budget: budget}
	for _, key := range p.Keys {
		t.regs[key] = regs[key]
	}
	t.ending = slices.Clone(p.Results)
	for _, w := range slices.Concat(p.Changes, p.Gains) {
		t.ending = append(t.ending, w.Set, w.Amount)
	}
	for ok := t.follow(0, 1); ok; ok = t.throw(slices.Min(slices.Collect(maps.Keys(t.waiting)))) {
		if len(t.waiting) == 0 {
			return t.table()
		}
	}
	return nil
}

// follow runs one case on from pc, and files it where it stops.
func (t *tabulator) follow(pc int, chance float64) bool {
	t.steps = 0
	pc, fault := t.advance(t.Program, t.regs, pc)
	ledger, live := &t.ended, t.ending
	if Faulty(fault) {
		t.faults.Add(fault, chance)
		return t.budget.Spend(1+t.steps/16, 0)
	} else if pc < len(t.Body) {
		if t.waiting[pc] == nil {
			t.waiting[pc] = &dice.Ledger[string]{}
		}
		ledger, live = t.waiting[pc], t.Rolls[t.Body[pc].Arg].Live
	}
	t.buffer = AppendValues(t.buffer[:0], t.regs, live)
	before := len(ledger.Cases)
	ledger.Add(string(t.buffer), chance)
	t.held += (len(ledger.Cases) - before) * (1 + len(t.buffer)/64)
	return t.budget.Spend(2+(t.steps+len(live))/16, t.held+t.hands.Len())
}

// throw takes every case that waits at a roll through it.
func (t *tabulator) throw(pc int) bool {
	cases, roll := t.waiting[pc], &t.Rolls[t.Body[pc].Arg]
	delete(t.waiting, pc)
	var inputs []Reg
	for _, r := range roll.Inputs() {
		inputs = append(inputs, *r)
	}
	spreads := map[string]*dice.Odds{}
	for i, saved := range cases.Cases {
		t.held -= 1 + len(saved)/64
		t.restore(saved, roll.Live)
		if fault := t.load(roll, t.regs, t.Body[pc].Site); Faulty(fault) {
			t.faults.Add(fault, cases.Chances[i])
			continue
		}
		t.buffer = AppendValues(t.buffer[:0], t.regs, inputs)
		odds := spreads[string(t.buffer)]
		if odds == nil {
			odds = dice.Spread(&t.pool, t.views, &t.hands, t.budget)
			spreads[string(t.buffer)] = odds
		}
		if odds == nil || !t.fan(pc, odds, cases.Chances[i]) {
			return false
		}
	}
	return true
}

// fan follows the case in the registers once for each way that its roll can fall.
func (t *tabulator) fan(pc int, odds *dice.Odds, chance float64) bool {
	roll := &t.Rolls[t.Body[pc].Arg]
	before := make([]number.Value, len(roll.Live))
	for i, r := range roll.Live {
		before[i] = t.regs[r]
	}
	for c, p := range odds.Chances {
		for i, r := range roll.Live {
			t.regs[r] = before[i]
		}
		for i, v := range roll.Views {
			t.regs[v.To] = number.Int(odds.Views[c*len(roll.Views)+i])
		}
		if !t.follow(pc+1, float64(chance*p)) {
			return false
		}
	}
	return true
}

// AppendValues appends an encoding of some registers that is equal for equal values.
func AppendValues(b []byte, regs []number.Value, which []Reg) []byte {
	for _, r := range which {
		b = binary.AppendVarint(binary.AppendVarint(b, regs[r].Num), regs[r].Den)
	}
	return b
}

func (t *tabulator) restore(saved string, which []Reg) {
	t.buffer = append(t.buffer[:0], saved...)
	b := t.buffer
	for _, r := range which {
		num, n := binary.Varint(b)
		den, d := binary.Varint(b[n:])
		t.regs[r], b = number.Value{Num: num, Den: den}, b[n+d:]
	}
}

// table sorts the outcomes by what they do and never by their chance, so that a
// lucky draw stays lucky when a rule changes a little.
func (t *tabulator) table() *play.Table {
	type row struct {
		values []number.Value
		chance float64
	}
	var rows []row
	for i, saved := range t.ended.Cases {
		t.restore(saved, t.ending)
		values := make([]number.Value, len(t.ending))
		for j, r := range t.ending {
			values[j] = t.regs[r]
		}
		if j := slices.IndexFunc(values, Faulty); j >= 0 {
			t.faults.Add(values[j], t.ended.Chances[i])
		} else {
			rows = append(rows, row{values, t.ended.Chances[i]})
		}
	}
	slices.SortFunc(rows, func(a, b row) int { return slices.CompareFunc(a.values, b.values, number.Compare) })

	outcomes := make([]play.Outcome, len(rows), len(rows)+len(t.faults.Cases))
	chances := make([]float64, len(rows), cap(outcomes))
	effect := len(t.Results) + 2*len(t.Changes)
	for i, row := range rows {
		for j, r := range t.ending {
			t.regs[r] = row.values[j]
		}
		t.finish(&outcomes[i], t.regs, number.Value{})
		outcomes[i].Alike = i > 0 && slices.Equal(row.values[:effect], rows[i-1].values[:effect])
		chances[i] = row.chance
	}
	for _, fault := range t.faults.Cases {
		outcomes = append(outcomes, play.Outcome{Fault: t.raise(fault)})
	}
	return play.NewTable(outcomes, append(chances, t.faults.Chances...))
}
