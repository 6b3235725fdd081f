package document

import (
	"bytes"
	"html"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
)

func TestColumnsLineUpByDisplayWidth(t *testing.T) {
	got := Document{Table{
		Columns: []Column{{}, {"health", Numbers}, {Kind: Bars}},
		Rows: [][]Cell{
			{{Text: "武士"}, {Text: "12.5", Margin: "0.3"}, {Bar: 0.1}},
			{{Text: "Zoe\u0308"}, {Text: "7"}, {Bar: 0.05}},
		},
	}}.Text()
	want := "" +
		"            health\n" +
		"  武士  12.5 ± 0.3  ███\n" +
		"  Zoe\u0308      7        █▌\n"
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestAWideTableIsSplitIntoPanels(t *testing.T) {
	a, b, c := strings.Repeat("a", 35), strings.Repeat("b", 35), strings.Repeat("c", 35)
	got := Document{Table{Columns: make([]Column, 4), Rows: [][]Cell{{{Text: "name"}, {Text: a}, {Text: b}, {Text: c}}}}}.Text()
	if diff := cmp.Diff("  name  "+a+"  "+b+"\n\n  name  "+c+"\n", got); diff != "" {
		t.Error(diff)
	}
}

func everywhere(name string) Document {
	return Document{Title(name), Heading(name), Paragraph(name), Table{[]Column{{Title: name}}, [][]Cell{{{Text: name}}}}}
}

func TestControlCharactersAreSpelledOut(t *testing.T) {
	d := everywhere("a\x1b[2J\r\n\t\u009b\u202eb")
	if got := d.Text(); strings.Count(got, `a\x1b[2J\r\n\t\u009b\u202eb`) != 5 {
		t.Errorf("got %q", got)
	}
	if got := d.Markdown(); strings.Count(got, `a\\x1b\[2J\\r\\n\\t\\u009b\\u202eb`) != 5 {
		t.Errorf("got %q", got)
	}
}

func TestNamesStayTextInMarkdown(t *testing.T) {
	parser := goldmark.New(goldmark.WithExtensions(extension.GFM))
	tags := regexp.MustCompile(`<[^>]*>`)
	render := func(name string) string {
		var page bytes.Buffer
		if err := parser.Convert([]byte(everywhere(name).Markdown()), &page); err != nil {
			t.Fatal(err)
		}
		return page.String()
	}
	plain := tags.FindAllString(render("orc"), -1)
	for _, name := range []string{
		"<script>x</script>", "a|b", `a\|b\`, "*a* **b**", "_a_ __b__ c_d_e", "é_a_é", "`a`", "~~a~~", "[a](b) ![a](b)", "&amp;", "# a #",
		"> a", "- a", "+ a", "---", "1. a", "2)", "=1+1", "$a$", "https://example.com", "www.example.com", "orc@example.com",
	} {
		page := render(name)
		if !slices.Equal(tags.FindAllString(page, -1), plain) || strings.Count(html.UnescapeString(page), ">"+name+"</") != 5 {
			t.Errorf("%q becomes\n%s", name, page)
		}
	}
}
