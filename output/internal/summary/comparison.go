package summary

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"boutsim/encounter"
	"boutsim/output/internal/document"
	"boutsim/output/internal/figure"
)

type comparison struct {
	base, changed, difference summary
	moved                     map[string]bool
}

// Comparison returns what a change does: first what moved, and then what did not.
func Comparison(c *encounter.Comparison, title string, warnings []string) document.Document {
	v := comparison{newSummary(c.Base), newSummary(c.Changed), newSummary(&encounter.Result{Metrics: c.Difference}), map[string]bool{}}
	for _, name := range c.Moved {
		v.moved[name] = true
	}
	method := "Both solved exactly, with no sampling error."
	if !v.base.exact() {
		method = fmt.Sprintf("%s each on the same seeds, method %s, seed %d. ± marks a 95%% interval.",
			figure.Counted(figure.Whole(c.Base.Trials), "bout"), c.Base.Method, c.Base.Seed)
	}
	d := document.Document{document.Title(title), document.Paragraph(method + " A difference is changed less base, and that of two shares is in percentage points.")}
	d = slices.Concat(d, document.Document{document.OnPage(v.lead()), v.pictures()}, v.whatMoved(c.Moved), v.whatStayed(), v.unmatched())
	return withWarnings(d, warnings)
}

// outcomes are the metrics that a designer looks at first.
func (s summary) outcomes() (names []string) {
	for _, side := range s.Sides {
		names = append(names, "win."+side)
	}
	if s.metric("draw").Value > 0 {
		names = append(names, "draw")
	}
	names = append(names, "timeout", "rounds.mean")
	for _, side := range s.Sides {
		if name := "first_strike." + side; !math.IsNaN(s.metric(name).Value) {
			names = append(names, name)
		}
	}
	return names
}

// details are the other metrics that a summary shows. Those left out mostly repeat them.
func (s summary) details() []string {
	names := []string{"rounds.p50", "rounds.p95"}
	if len(s.Fighters) > len(s.Sides) || slices.ContainsFunc(s.Fighters, func(f encounter.Fighter) bool { return f.Members != nil }) {
		for _, side := range s.Sides {
			names = append(names, "fallen."+side, "any_fallen."+side)
		}
	}
	for _, f := range s.Fighters {
		for _, name := range s.Figures {
			names = append(names, f.Name+"."+name)
		}
	}
	return names
}

// outcomes returns those of either side, in the order of the differences.
func (c comparison) outcomes(moved bool) (names []string) {
	either := slices.Concat(c.base.outcomes(), c.changed.outcomes())
	for _, m := range c.difference.Metrics {
		if c.moved[m.Name] == moved && slices.Contains(either, m.Name) {
			names = append(names, m.Name)
		}
	}
	return names
}

func (c comparison) whatMoved(all []string) document.Document {
	if len(all) == 0 {
		return nil
	}
	outcomes := c.outcomes(true)
	details := slices.DeleteFunc(c.base.details(), func(name string) bool { return !c.moved[name] })
	if len(outcomes)+len(details) == 0 {
		details = all
	}
	d := document.Document{document.Heading("What moved: " + cmp.Or(c.headline(), "neither who wins nor how long it takes, but these")), c.differencesPicture()}
	if len(outcomes) > 0 {
		d = append(d, c.table(outcomes))
		if len(details) > 0 {
			d = append(d, document.Heading("What moved with it"))
		}
	}
	if len(details) > 0 {
		d = append(d, c.table(details))
	}
	if rest := len(all) - len(outcomes) - len(details); rest > 0 {
		d = append(d, document.Paragraph(fmt.Sprintf("The JSON has %s that moved.", figure.Counted(figure.Whole(int64(rest)), "more metric"))))
	}
	return d
}

func (c comparison) lead() document.Lead {
	if len(c.moved) == 0 {
		return document.Lead(c.nothingMoved())
	}
	return document.Lead(cmp.Or(c.headline(), "Some figures moved, but neither who wins nor how long it takes"))
}

func (c comparison) nothingMoved() string {
	if c.base.exact() {
		return "Nothing moved"
	}
	return "Nothing moved beyond noise"
}

// headline is empty if neither who wins nor how long it takes has moved.
func (c comparison) headline() string {
	var news []string
	var most encounter.Metric
	for _, side := range c.base.Sides {
		// Of two sides that move as far, the first is named.
		if m := c.difference.metric("win." + side); c.moved[m.Name] && math.Abs(m.Value) > math.Abs(most.Value)+tie {
			most = m
			news = []string{fmt.Sprintf("%s wins %s %s often", side, figure.Size(m.Unit, m.Value), bySign(m, "more", "less"))}
		}
	}
	if m := c.difference.metric("rounds.mean"); c.moved[m.Name] {
		news = append(news, fmt.Sprintf("bouts are %s %s", figure.Counted(figure.Size(m.Unit, m.Value), "round"), bySign(m, "longer", "shorter")))
	}
	return strings.Join(news, ", and ")
}

func bySign(m encounter.Metric, above, below string) string {
	if m.Value > 0 {
		return above
	}
	return below
}

func (c comparison) whatStayed() document.Document {
	names := c.outcomes(false)
	var heading string
	switch {
	case len(names) == 0:
		return nil
	case len(c.moved) == 0:
		heading = c.nothingMoved()
	case c.base.exact():
		heading = "What did not move"
	default:
		heading = "What did not move beyond noise"
	}
	d := document.Document{document.Heading(heading), c.table(names)}
	if len(c.moved) == 0 && !c.base.exact() {
		d = append(d, document.Paragraph("A change not much larger than its margin may have gone unseen. More trials narrow the margins."))
	}
	return d
}

// unmatched shows the sides that only one of the two has.
func (c comparison) unmatched() document.Document {
	var names []string
	for _, side := range slices.Concat(c.base.Sides, c.changed.Sides) {
		if _, shared := c.difference.metrics["win."+side]; !shared {
			names = append(names, "win."+side)
		}
	}
	if names == nil {
		return nil
	}
	return document.Document{document.Heading("Not compared, as only one of the two has this side"), c.table(names)}
}

func (c comparison) table(names []string) document.Table {
	table := document.Table{Columns: []document.Column{{}, numbers("base"), numbers("changed"), numbers("difference")}}
	for _, name := range names {
		table.Rows = append(table.Rows, []document.Cell{{Text: name}, c.base.cell(name), c.changed.cell(name), figure.Signed(c.difference.metric(name))})
	}
	return table
}
