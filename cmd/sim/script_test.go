package main

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/parquet-go/parquet-go"
	"github.com/rogpeppe/go-internal/testscript"
)

// TestMain puts this program on the PATH as sim.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"sim": main})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata",
		RequireExplicitExec: true,
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"status":    positive(status),
			"interrupt": positive(interrupt),
			"holds":     positive(holds),
			"parquet":   positive(parquetShape),
		},
	})
}

// positive makes a script command that cannot be negated.
func positive(command func(*testscript.TestScript, []string)) func(*testscript.TestScript, bool, []string) {
	return func(ts *testscript.TestScript, negated bool, args []string) {
		if negated {
			ts.Fatalf("this command cannot be negated")
		}
		command(ts, args)
	}
}

// "status N PROGRAM ARG..." runs a program, which must fail with that exit status.
func status(ts *testscript.TestScript, args []string) {
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); !ok || strconv.Itoa(exit.ExitCode()) != args[0] {
		ts.Fatalf("got %v, want exit status %s", err, args[0])
	}
}

// "interrupt PROGRAM ARG..." presses Ctrl-C once a program has put a line on
// stderr and had a moment to get to work. It must then exit with status 130.
func interrupt(ts *testscript.TestScript, args []string) {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute) // only to end a hang
	defer cancel()
	cmd := exec.CommandContext(ctx, args[0], args[1:]...)
	cmd.Dir, cmd.Stdout = ts.MkAbs("."), ts.Stdout()
	pipe, err := cmd.StderrPipe()
	ts.Check(err)
	ts.Check(cmd.Start())

	stderr := bufio.NewReader(io.TeeReader(pipe, ts.Stderr()))
	_, err = stderr.ReadString('\n')
	ts.Check(err)
	time.Sleep(300 * time.Millisecond)
	ts.Check(cmd.Process.Signal(os.Interrupt))
	_, err = io.Copy(io.Discard, stderr)
	ts.Check(err)
	if err := cmd.Wait(); cmd.ProcessState.ExitCode() != 130 {
		ts.Fatalf("got %v, want exit status 130", err)
	}
}

// "holds FOLDER NAME..." checks that a folder holds those names and no scrap, hidden or not.
func holds(ts *testscript.TestScript, args []string) {
	entries, err := os.ReadDir(ts.MkAbs(args[0]))
	ts.Check(err)
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	if want := slices.Sorted(slices.Values(args[1:])); !slices.Equal(names, want) {
		ts.Fatalf("%s holds %q, want %q", args[0], names, want)
	}
}

// "parquet FILE ROWS GROUPS" checks how many rows and row groups a file has.
func parquetShape(ts *testscript.TestScript, args []string) {
	content := strings.NewReader(ts.ReadFile(args[0]))
	file, err := parquet.OpenFile(content, content.Size())
	ts.Check(err)
	got := []string{strconv.FormatInt(file.NumRows(), 10), strconv.Itoa(len(file.RowGroups()))}
	if !slices.Equal(got, args[1:]) {
		ts.Fatalf("%s has rows and groups %v, want %v", args[0], got, args[1:])
	}
}
