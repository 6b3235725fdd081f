//go:build linux

package main

import (
	"path/filepath"
	"testing"

	"boutsim/encounter"
	"boutsim/output"
	"boutsim/scenarios"
)

// BenchmarkBout plays one bout an operation, so a warm bout that allocates shows in allocs/op.
func BenchmarkBout(b *testing.B) {
	for _, name := range []string{mirror, striker, bob, filepath.Join("..", party)} {
		for _, method := range []encounter.Method{encounter.Simulate, encounter.Roll} {
			b.Run(filepath.Base(name)+"/"+string(method), func(b *testing.B) {
				fight := load(b, name)
				play(b, fight, encounter.Options{Method: method, Trials: startUpTrials}) // to build the tables
				b.ResetTimer()
				play(b, fight, encounter.Options{Method: method, Trials: int64(b.N)})
			})
		}
	}
}

// BenchmarkExport plays and stores one bout an operation.
func BenchmarkExport(b *testing.B) {
	for _, name := range []string{"trials.parquet", "trials.csv"} {
		b.Run(name, func(b *testing.B) {
			fight := load(b, mirror)
			files, err := output.Create([]string{filepath.Join(b.TempDir(), name)}, output.Origin{})
			if err != nil {
				b.Fatal(err)
			}
			defer files.Discard()
			b.ResetTimer()
			result := play(b, fight, encounter.Options{Method: encounter.Simulate, Trials: int64(b.N), Sinks: files.Sinks()})
			if err := files.Finish(output.Summary(result)); err != nil {
				b.Fatal(err)
			}
		})
	}
}

// BenchmarkStartUp reads the rules and builds their tables once an operation.
func BenchmarkStartUp(b *testing.B) {
	for b.Loop() {
		play(b, load(b, striker), encounter.Options{Method: encounter.Simulate, Trials: startUpTrials})
	}
}

func load(b *testing.B, name string) *encounter.Encounter {
	b.Helper()
	scenario, err := scenarios.Load(name)
	if err != nil {
		b.Fatal(err)
	}
	fight, err := scenario.Encounter()
	if err != nil {
		b.Fatal(err)
	}
	return fight
}

func play(b *testing.B, fight *encounter.Encounter, options encounter.Options) *encounter.Result {
	b.Helper()
	b.ReportAllocs()
	options.Seed, options.Workers = 1, 1
	result, err := fight.Run(b.Context(), options)
	if err != nil {
		b.Fatal(err)
	}
	return result
}
