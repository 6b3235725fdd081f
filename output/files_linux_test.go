package output_test

import (
	"os"
	"syscall"
	"testing"

	"boutsim/output"
)

// A limit on the size of files fails a write part of the way, as a full disk does.
func TestAFailedWriteSpoilsNoFile(t *testing.T) {
	columns, batch := duels(50_000)
	for _, name := range []string{"a.parquet", "a.csv", "a.json"} {
		enterFolder(t, name, "small.md")
		files, err := output.Create([]string{"small.md", name}, output.Origin{})
		must(t, err)
		result := duel()
		for range 2000 {
			result.Metrics = append(result.Metrics, result.Metrics[0])
		}

		var limit syscall.Rlimit
		must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit))
		must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 100_000, Max: limit.Max}))
		if err = store(files, columns, batch); err == nil {
			err = files.Finish(output.Summary(result))
		} else {
			files.Discard()
		}
		must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit))

		if want := "cannot write " + name + ": file too large"; err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
		checkFolder(t, map[string]string{name: "earlier", "small.md": "earlier"})
	}
}

func TestAReplacedFileKeepsItsLinkAndItsPermissions(t *testing.T) {
	enterFolder(t, "real.json")
	must(t, os.Chmod("real.json", 0o600))
	must(t, os.Symlink("real.json", "link.json"))
	files, err := output.Create([]string{"link.json"}, output.Origin{})
	must(t, err)
	must(t, files.Finish(output.Summary(duel())))

	want := written(t, duel(), output.JSON)
	checkFolder(t, map[string]string{"real.json": want, "link.json": want})
	info, err := os.Stat("real.json")
	must(t, err)
	if info.Mode().Perm() != 0o600 {
		t.Errorf("the mode is now %v", info.Mode())
	}
}

func TestAPipeIsNotReplaced(t *testing.T) {
	enterFolder(t)
	must(t, syscall.Mkfifo("pipe.csv", 0o644))
	_, err := output.Create([]string{"pipe.csv"}, output.Origin{})
	checkRefused(t, err, "pipe.csv", "this is a device or a pipe")
}

func TestWhatIsReadOnlyIsRefused(t *testing.T) {
	if os.Geteuid() == 0 {
		t.Skip("root may write anywhere")
	}
	enterFolder(t, "kept.csv")
	must(t, os.Chmod("kept.csv", 0o444))
	must(t, os.Mkdir("locked", 0o555))
	for path, cause := range map[string]string{
		"kept.csv":     "cannot replace this file: permission denied",
		"locked/a.csv": "cannot write in the folder locked: permission denied",
	} {
		_, err := output.Create([]string{path}, output.Origin{})
		checkRefused(t, err, path, cause)
	}
}
