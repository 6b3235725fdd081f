package main

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const warnedScenario = `
rules: abstract
include: [foes.csv]
actors:
  hero: {stats: {tool: 31}}
  foe: {like: rat, count: 2}
`

// The whole job is the reference: its seven pieces, in any order and with its inputs gone, give every byte of it.
func TestSevenPiecesMakeTheWhole(t *testing.T) {
	for name, job := range map[string]string{
		"a run of several row groups":    "run master-mirror --trials 300001 --seed 5",
		"a party with warnings":          "run game/party.yaml --trials 500 --method roll --set max_rounds=3",
		"a run of one trial a shard":     "run bob-vs-hakkim --trials 7",
		"an exact sweep":                 "sweep levels --vary attacker.tool=0..3 --vary defender.armor=0..1",
		"a ranked sweep of unlike cells": "sweep game/party.yaml --vary foe.like=@game/foes.csv --vary foe.count=1..4 --method simulate --trials 50 --sort --metric rounds.mean",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			folder := t.TempDir()
			game := filepath.Join(folder, "game")
			check(t, os.Mkdir(game, 0o777))
			check(t, os.WriteFile(filepath.Join(game, "party.yaml"), []byte(warnedScenario), 0o666))
			check(t, os.WriteFile(filepath.Join(game, "foes.csv"), []byte("name,tool,habitat\nrat,1,sewer\nogre,9,cave\n"), 0o666))

			all := []string{"json", "md", "parquet", "csv"}
			mustRun(t, folder, job+outs("whole", all...))
			for i := 1; i <= 7; i++ {
				mustRun(t, folder, fmt.Sprintf("%s --shard %d/7 --workers %d%s", job, i, i%3+1, outs(fmt.Sprint(i), "json", "parquet")))
			}
			check(t, os.RemoveAll(game))

			shuffler := rand.New(rand.NewPCG(7, 7))
			for _, kinds := range [][]string{{"json"}, {"json", "parquet"}, {"parquet"}} {
				command, written := "merge", all
				for _, i := range shuffler.Perm(7) {
					command += fmt.Sprintf(" %d.%s", i+1, kinds[i%len(kinds)])
				}
				if slices.Contains(kinds, "json") && strings.HasPrefix(job, "run") {
					written = all[:2]
				}
				mustRun(t, folder, command+outs("merged", written...))
				for _, kind := range written {
					if !bytes.Equal(contents(t, folder, "whole."+kind), contents(t, folder, "merged."+kind)) {
						t.Errorf("sim %s: the .%s file is not that of the whole job", command, kind)
					}
				}
			}
		})
	}
}

func outs(name string, kinds ...string) (flags string) {
	for _, kind := range kinds {
		flags += " --out " + name + "." + kind
	}
	return flags
}

func mustRun(t *testing.T, folder, command string) {
	t.Helper()
	if printed, refused := typeCommand(t, folder, "sim "+command); refused {
		t.Fatalf("sim %s: %s", command, printed)
	}
}

func contents(t *testing.T, folder, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(folder, name))
	check(t, err)
	return data
}
