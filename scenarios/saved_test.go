package scenarios

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"boutsim/encounter"
)

func cleanFiles() folder {
	return folder{
		"s.yaml": `rules: house.rules
include: foes.csv
params:
  ties_hit: true
actors:
  Zoë the 勇者:
    stats:
      tool: 10
      training: high
  foe:
    like: Géant
`,
		"house.rules": "use \"abstract\"\nfn worth(faces) {\n  return faces + d4\n}\n",
		"foes.csv":    "name,armor,damage_ranks\nGéant,9,3\n",
	}
}

func outcome(t *testing.T, files folder) string {
	t.Helper()
	files.enter(t)
	return fmt.Sprint(run(t, load(t, "s.yaml"), encounter.Roll, 100))
}

func TestFilesAsEditorsSaveThem(t *testing.T) {
	utf16 := func(order unicode.Endianness) func(string) string {
		return func(text string) string {
			text, _ = unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
			return text
		}
	}
	want := outcome(t, cleanFiles())
	for name, save := range map[string]func(string) string{
		"byte-order mark":  func(text string) string { return "\ufeff" + text },
		"UTF-16 LE":        utf16(unicode.LittleEndian),
		"UTF-16 BE":        utf16(unicode.BigEndian),
		"CRLF":             strings.NewReplacer("\n", "\r\n").Replace,
		"CR":               strings.NewReplacer("\n", "\r").Replace,
		"tabs":             strings.NewReplacer("  ", "\t").Replace,
		"no final newline": strings.TrimSpace,
	} {
		files := cleanFiles()
		for file, text := range files {
			files[file] = save(text)
		}
		t.Run(name, func(t *testing.T) {
			if got := outcome(t, files); got != want {
				t.Errorf("got %s\nwant %s", got, want)
			}
		})
	}
}

func TestScenariosAsPeopleTypeThem(t *testing.T) {
	want := outcome(t, cleanFiles())
	for _, edit := range [][2]string{
		{"true", "yes"}, {"true", "True"}, {"10", "+10"}, {"10", "010"}, {"10", `"10"`}, {"10", "1e1"}, {"10", "１０"}, {"10", "12 − 2"},
		{": 10", ":\u00a010"}, {"high", "High"}, {"high", "“high”"}, {"tool", "Tool"}, {"actors", "Actors"}, {"ties_hit", "Ties_Hit"},
		{"Géant", "GE\u0301ANT"}, {"house.rules", `.\house.rules`}, {"rules:", "---\nrules:"}, {"Géant\n", "Géant\n---\n"},
		{"      tool: 10\n", "      <<: [{tool: 10, training: low}, {tool: 4}]\n"},
	} {
		t.Run(edit[1], func(t *testing.T) {
			files := cleanFiles()
			files["s.yaml"] = strings.Replace(files["s.yaml"], edit[0], edit[1], 1)
			if got := outcome(t, files); got != want {
				t.Errorf("got %s\nwant %s", got, want)
			}
		})
	}
}

func TestRostersAsSpreadsheetsSaveThem(t *testing.T) {
	want := []string{"a side:a armor=2.5 damage_ranks=3", "b side:b damage_ranks=-1"}
	for name, roster := range map[string]string{
		"clean":           "name,armor,damage_ranks\norc,2.5,3\nold rat,,-1\n",
		"semicolons":      "sep=;\nname;armor;damage_ranks\norc;2,5;3\nold rat;;-1\n",
		"tabs":            "name\tarmor\tdamage_ranks\norc\t2.5\t3\nold rat\t\t-1\n",
		"a title":         "Name, rank and \"number\";;\n;;\nname;armor;damage_ranks\norc;2.5;3\nold rat;;-1\n",
		"empty rows":      "\n,,\nname,armor,damage_ranks\n\norc,2.5,3\n,,\nold rat,,-1,,\n,,\n",
		"padded headers":  " Name , ARMOR , Damage Ranks \n orc , 2.5 , \"3\"\nOld Rat, ,-1\n",
		"other columns":   ",notes,armor,name,damage_ranks\n0,\"big; green,\nloud\",2.5,orc,3\n1,,,old rat,-1\n,from the bestiary\n",
		"pasted":          "name,armor,damage_ranks,notes\norc,2.5,3,6\" tall\nold\u00a0rat,\u00a0,-1\n",
		"repeated header": "name,armor,damage_ranks\norc,2.5,3\nname,armor,damage_ranks\nold rat,,-1\n",
	} {
		t.Run(name, func(t *testing.T) {
			folder{"s.yaml": "rules: abstract\ninclude: r.csv\nactors: {a: {like: orc}, b: {like: old rat}}", "r.csv": roster}.enter(t)
			if diff := cmp.Diff(want, sheets(load(t, "s.yaml"))); diff != "" {
				t.Error(diff)
			}
		})
	}
}
