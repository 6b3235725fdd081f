// Package odds says in words and tables how dice expressions fall. The output
// package calls it; the figure package rounds its numbers, and the document
// package lays it out.
package odds

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"boutsim/encounter"
	"boutsim/output/internal/document"
	"boutsim/output/internal/figure"
	"boutsim/resolver"
)

// Document returns the odds of some expressions. Those that are numbers share
// their tables, and so do those that are conditions.
func Document(all []*resolver.Odds) (d document.Document) {
	var amounts, conditions []*resolver.Odds
	var words document.Document
	for _, o := range all {
		switch {
		case o.Words:
			words = append(words, document.Heading(o.Expression), wordTable(o))
		case o.Condition:
			conditions = append(conditions, o)
		default:
			amounts = append(amounts, o)
		}
	}
	if len(amounts) == 1 {
		d = alone(amounts[0])
	} else if len(amounts) > 1 {
		d = sideBySide(amounts)
	}
	if len(conditions) == 1 {
		d = append(d, document.Heading(conditions[0].Expression), document.Paragraph(verdict(conditions[0])))
	} else if len(conditions) > 1 {
		d = append(d, document.Heading("How often each is true"), conditionTable(conditions))
	}
	return slices.Concat(d, words)
}

// The decimals of a percentage.
const (
	fine  = 4 // as in an exact summary
	rough = 2 // where columns are many
)

func alone(o *resolver.Odds) document.Document {
	d := document.Document{document.Heading(o.Expression)}
	if len(o.Outcomes) == 1 {
		return append(d, document.Paragraph("Always "+least(o)+"."))
	}
	d = append(d, document.Paragraph(fmt.Sprintf("Mean %s, standard deviation %s, from %s to %s.", amount(o.Mean), amount(o.SD), least(o), most(o))))
	c := newChart([]*resolver.Odds{o})
	table := document.Table{Columns: []document.Column{numbers("value"), numbers("chance"), numbers("at least"), numbers("at most"), {Kind: document.Bars}}}
	for _, r := range c.rows {
		s := r.shares[0]
		table.Rows = append(table.Rows, []document.Cell{
			{Text: r.label}, percent(s.chance, fine), percent(s.atLeast, fine), percent(s.atMost, fine), {Bar: s.chance / c.tallest},
		})
	}
	return slices.Concat(d, document.Document{table}, c.footnote())
}

// longestTitle is the most bytes of an expression that head a column. Past it, all go by number.
const longestTitle = 14

func sideBySide(all []*resolver.Odds) document.Document {
	numbered := slices.ContainsFunc(all, func(o *resolver.Odds) bool { return len(o.Expression) > longestTitle })
	overview := document.Table{Columns: []document.Column{{}, numbers("mean"), numbers("sd"), numbers("min"), numbers("max")}}
	chances := document.Table{Columns: []document.Column{numbers("value")}}
	atLeast := document.Table{Columns: []document.Column{numbers("value")}}
	for i, o := range all {
		title, name := o.Expression, o.Expression
		if numbered {
			title = "#" + strconv.Itoa(i+1)
			name = title + " " + name
		}
		overview.Rows = append(overview.Rows, []document.Cell{{Text: name}, amount(o.Mean), amount(o.SD), {Text: least(o)}, {Text: most(o)}})
		chances.Columns = append(chances.Columns, numbers(title), document.Column{Kind: document.Bars})
		atLeast.Columns = append(atLeast.Columns, numbers(title))
	}
	atMost := document.Table{Columns: atLeast.Columns}
	c := newChart(all)
	room := max(1/float64(len(all)), 0.25) // the bars of a row share the length of one
	for _, r := range c.rows {
		exactly, above, below := []document.Cell{{Text: r.label}}, []document.Cell{{Text: r.label}}, []document.Cell{{Text: r.label}}
		for _, s := range r.shares {
			exactly = append(exactly, percent(s.chance, rough), document.Cell{Bar: room * s.chance / c.tallest})
			above, below = append(above, percent(s.atLeast, rough)), append(below, percent(s.atMost, rough))
		}
		chances.Rows, atLeast.Rows, atMost.Rows = append(chances.Rows, exactly), append(atLeast.Rows, above), append(atMost.Rows, below)
	}
	return append(document.Document{
		document.Heading("Side by side"), overview, document.Heading("Chance"), chances,
		document.Heading("At least"), atLeast, document.Heading("At most"), atMost,
	}, c.footnote()...)
}

// chanceOf is 100% only for a condition that cannot fail, however seldom another does.
func chanceOf(condition *resolver.Odds) document.Cell {
	if len(condition.Outcomes) > 1 {
		return percent(min(condition.Mean, 1-1e-9), fine)
	}
	return percent(condition.Mean, fine)
}

func verdict(condition *resolver.Odds) string {
	chance, text := condition.Mean, "True "+chanceOf(condition).Text+" of the time"
	switch {
	case chance == 0:
		return "Never true."
	case len(condition.Outcomes) == 1:
		return "Always true."
	case chance < 1e-12:
		return fmt.Sprintf("%s: a chance of %.3g.", text, chance)
	case chance < 0.01:
		return fmt.Sprintf("%s: about 1 in %s.", text, figure.Whole(int64(math.Round(1/chance))))
	}
	return text + "."
}

func conditionTable(all []*resolver.Odds) document.Table {
	table := document.Table{Columns: []document.Column{{}, numbers("chance"), {Kind: document.Bars}}}
	for _, o := range all {
		table.Rows = append(table.Rows, []document.Cell{{Text: o.Expression}, chanceOf(o), {Bar: o.Mean / 2}})
	}
	return table
}

func wordTable(o *resolver.Odds) document.Table {
	table := document.Table{Columns: []document.Column{{Title: "value"}, numbers("chance"), {Kind: document.Bars}}}
	for _, x := range o.Outcomes {
		table.Rows = append(table.Rows, []document.Cell{{Text: x.Text}, percent(x.Probability, fine), {Bar: x.Probability}})
	}
	return table
}

func least(o *resolver.Odds) string { return o.Outcomes[0].Text }
func most(o *resolver.Odds) string  { return o.Outcomes[len(o.Outcomes)-1].Text }

func amount(x float64) document.Cell {
	return figure.Cell(encounter.Metric{Estimate: encounter.Estimate{Value: x, Low: x, High: x}})
}

func percent(share float64, decimals int) document.Cell {
	return document.Cell{Text: figure.Percent(share, decimals)}
}

func numbers(title string) document.Column {
	return document.Column{Title: title, Kind: document.Numbers}
}
