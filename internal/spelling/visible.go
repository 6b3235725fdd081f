package spelling

import (
	"strconv"
	"strings"
	"unicode"
)

// Visible spells out, as Go does in a string, each character with which a user's
// text could command a terminal, break a line or reverse the text around it.
func Visible(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return commands(r) || r == unicode.ReplacementChar }) {
		return text
	}
	var b strings.Builder
	for _, r := range text {
		if commands(r) {
			b.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			b.WriteRune(r) // a byte that is no UTF-8 comes out as U+FFFD
		}
	}
	return b.String()
}

func commands(r rune) bool {
	return unicode.IsControl(r) || r > unicode.MaxLatin1 && unicode.In(r, unicode.Zl, unicode.Zp, unicode.Bidi_Control)
}
