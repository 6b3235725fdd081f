//go:build linux

package main

import (
	"fmt"
	"os"
	"regexp"
	"runtime"
)

// printRows prints the figures and their targets, as Markdown for docs/speed.md.
func printRows(rows []row, medians map[string]sample) {
	fmt.Println("| Row | Work | Measured | Target | Met |\n|---|---|--:|---|---|")
	for _, r := range rows {
		var samples []sample
		for _, j := range r.jobs {
			samples = append(samples, medians[j.String()])
		}
		figure := r.figure(samples)
		goal, met := r.judge(figure)
		fmt.Printf("| `%s` | %s | %s | %s | %s |\n", r.name, r.work, r.unit.format(figure), goal, met)
	}
}

func (r row) judge(figure float64) (goal, met string) {
	word := map[bool]string{true: "yes", false: "no"}
	switch {
	case r.target.least > 0:
		return "at least " + r.unit.format(r.target.least), word[figure >= r.target.least]
	case r.target.most > 0:
		return "at most " + r.unit.format(r.target.most), word[figure <= r.target.most]
	}
	return "", ""
}

func (u unit) format(figure float64) string { return fmt.Sprintf(string(u), figure) }

// printJobs prints the measurements behind the figures.
func printJobs(jobs []job, medians map[string]sample) {
	fmt.Println("| Program | Bouts | Seconds | ns a bout | Peak MB | File MB |\n|---|--:|--:|--:|--:|--:|")
	for _, j := range jobs {
		s, each, file := medians[j.String()], "", ""
		if j.trials > 0 {
			each = fmt.Sprintf("%.0f", s.seconds/s.bouts*1e9)
		}
		if j.file != "" {
			file = fmt.Sprintf("%.1f", s.fileMB)
		}
		fmt.Printf("| %s | %d | %.3f | %s | %.0f | %s |\n", j.name, j.trials, s.seconds, each, s.peakMB, file)
	}
}

func machine() string {
	processor := runtime.GOARCH
	if info, err := os.ReadFile("/proc/cpuinfo"); err == nil {
		if model := regexp.MustCompile(`model name\s*: (.*)`).FindSubmatch(info); model != nil {
			processor = string(model[1])
		}
	}
	return fmt.Sprintf("%s, %d cores, %s", processor, runtime.NumCPU(), runtime.Version())
}
