package output

import (
	"fmt"

	"boutsim/output/internal/document"
)

// Validated is what was found in one scenario or ruleset.
type Validated struct {
	Name     string
	Err      error
	Warnings []string
}

// Validation reports how each file fared. As text it gives only the verdicts, since the findings belong on stderr.
func Validation(files ...Validated) Report {
	data := validationJSON{Format: formatVersion}
	var verdicts document.Log
	var findings document.Warnings
	for _, f := range files {
		entry, verdict := validatedJSON{Name: f.Name, Warnings: append([]string{}, f.Warnings...)}, "valid"
		switch {
		case f.Err != nil:
			entry.Error, verdict = new(f.Err.Error()), "not valid"
			findings = append(findings, "error: "+f.Err.Error())
		case len(f.Warnings) == 1:
			verdict += ", with 1 warning"
		case len(f.Warnings) > 1:
			verdict += fmt.Sprintf(", with %d warnings", len(f.Warnings))
		}
		data.Files, findings = append(data.Files, entry), append(findings, f.Warnings...)
		verdicts = append(verdicts, document.Entry{Text: f.Name + ": " + verdict})
	}
	d := document.Document{verdicts}
	if findings != nil {
		d = append(d, findings)
	}
	return Report{document: d, json: asJSON(data)}
}

type validationJSON struct {
	Format int             `json:"format"`
	Files  []validatedJSON `json:"files"`
}

type validatedJSON struct {
	Name     string   `json:"name"`
	Error    *string  `json:"error"`
	Warnings []string `json:"warnings"`
}
