package main

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"boutsim/encounter"
	"boutsim/output"
)

func mergeCommand(con *console) *cli.Command {
	return &cli.Command{
		Name:      "merge",
		Usage:     "one result from the pieces of a sharded run or sweep",
		ArgsUsage: "FILE...",
		Description: `Joins the .json or .parquet pieces that --shard I/N left, in any order, and
gives what the whole run or sweep would have. It needs no other file, and
refuses pieces that are missing, doubled, damaged or of another job. The trials
of a run can be merged only from .parquet pieces.`,
		UsageText: `sim merge piece-*.json
sim merge pieces/*.parquet --out trials.parquet --out summary.json`,
		Flags:  []cli.Flag{formatFlag(), outFlag()},
		Action: func(c *cli.Context) error { return merge(c, con) },
	}
}

func merge(c *cli.Context, con *console) error {
	if c.NArg() == 0 {
		return usageErrorf(`name the pieces, as in "sim merge piece-1.json piece-2.json"`)
	}
	format, err := chosenFormat(c)
	if err != nil {
		return err
	}
	paths := expanded(c.Args().Slice())
	if err := replaces(c, paths...); err != nil {
		return err
	}
	pieces, err := interruptibly(c, func() (*output.Pieces, error) { return output.ReadPieces(paths) })
	if err != nil {
		return err
	}
	files, err := pieces.Create(repeated(c, "out"))
	if err != nil {
		return err
	}
	defer files.Discard()

	report, err := pieces.Merge(c.Context, files, con.watch(encounter.Options{}))
	if err != nil {
		return err
	}
	return deliver(con, withCommand(report, c.Command.Name, paths, nil), files, format)
}

// expanded sorts the paths, and matches any * in them, which the shells of Windows leave to the program.
func expanded(typed []string) (paths []string) {
	for _, path := range typed {
		if matches, _ := filepath.Glob(path); strings.Contains(path, "*") && matches != nil {
			paths = append(paths, matches...)
		} else {
			paths = append(paths, path)
		}
	}
	slices.Sort(paths)
	return paths
}
