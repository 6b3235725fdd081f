package spelling

import (
	"strconv"
	"strings"
	"unicode"
)

// Visible spells out, as Go does in a string, each character of a user's text that [IsCommand].
func Visible(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return IsCommand(r) || r == unicode.ReplacementChar }) {
		return text
	}
	var b strings.Builder
	for _, r := range text {
		if IsCommand(r) {
			b.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			b.WriteRune(r) // a byte that is no UTF-8 comes out as U+FFFD
		}
	}
	return b.String()
}

// IsCommand reports whether a character could command a terminal, break a line or reverse the text around it.
func IsCommand(r rune) bool {
	return unicode.IsControl(r) || r > unicode.MaxLatin1 && unicode.In(r, unicode.Zl, unicode.Zp, unicode.Bidi_Control)
}
