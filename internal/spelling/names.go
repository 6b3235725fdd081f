// Package spelling reads names and numbers as people type them. The rule
// language, scenario files and flags share it, so that they forgive the same things.
package spelling

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"
)

// Fold returns the form in which names are compared: without letter case,
// outer spaces or a difference in how accents are encoded.
func Fold(name string) string {
	return norm.NFC.String(strings.ToLower(strings.TrimSpace(name)))
}

// Index returns the position of name among the valid names, or -1.
func Index(name string, valid []string) int {
	name = Fold(name)
	return slices.IndexFunc(valid, func(v string) bool { return Fold(v) == name })
}

// Nearest returns the valid name that is most like name, if any is near enough to be what was meant.
func Nearest(name string, valid []string) (nearest string, found bool) {
	const longestCompared = 100
	name = Fold(name)
	length := utf8.RuneCountInString(name)
	if length > longestCompared {
		return "", false
	}
	least := 1 + min(length-1, 1+length/3)
	for _, v := range valid {
		if d := levenshtein.ComputeDistance(name, Fold(v)); d < least {
			nearest, least = v, d
		}
	}
	return nearest, nearest != ""
}

// Suggest returns the end of an error message about an unknown name: the
// [Nearest] valid name, else the valid names if they are few, else nothing.
func Suggest(name string, valid []string) string {
	const mostListed = 12
	if nearest, found := Nearest(name, valid); found {
		return fmt.Sprintf("; did you mean %q?", nearest)
	}
	if len(valid) > 0 && len(valid) <= mostListed {
		return "; choose from " + strings.Join(valid, ", ")
	}
	return ""
}
