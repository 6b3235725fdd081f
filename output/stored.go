package output

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"boutsim/encounter"
	"boutsim/output/internal/parquetfile"
	"boutsim/output/internal/story"
	"boutsim/scenarios"
)

// A StoredTrial is one row of a Parquet file of trials, with the origin of that file.
type StoredTrial struct {
	path   string
	origin Origin
	trial  int64
	row    []parquetfile.Field
}

// ReadTrial finds a trial in a Parquet file that [Create] made. Whatever is
// wrong with the file is bad input.
func ReadTrial(path string, trial int64) (*StoredTrial, error) {
	s := &StoredTrial{path: path, trial: trial}
	if err := withParquet(path, s.read); err != nil {
		return nil, badFile(path, err)
	}
	return s, nil
}

func (s *StoredTrial) read(reader *parquetfile.Reader) (err error) {
	if s.origin, err = readOrigin(reader); err != nil {
		return err
	}
	columns := reader.Columns()
	column := slices.Index(columns, "trial")
	if column < 0 || s.origin.Traced > 0 || !slices.Contains(columns, "outcome") {
		return errors.New(`this file has no row for each trial; "sim run --out" writes one that has`)
	}
	if s.row, err = reader.Find(column, s.trial); err != nil {
		return fmt.Errorf("this file is damaged (%w)", err)
	} else if s.row != nil {
		return nil
	}
	if first, last, ok := reader.Bounds(column); ok {
		return fmt.Errorf("there is no trial %d in this file, whose trials run from %d to %d", s.trial, first, last)
	}
	return fmt.Errorf("there is no trial %d in this file", s.trial)
}

func readOrigin(reader *parquetfile.Reader) (Origin, error) {
	metadata, ok := reader.Lookup(metadataKey)
	if !ok {
		return Origin{}, errors.New("this file does not say how its trials were played: sim did not write it, or another program saved it again")
	}
	var stored storedOrigin
	// Unmarshal reads what it can, so a newer layout still gives up its number.
	err := json.Unmarshal([]byte(metadata), &stored)
	if stored.Format > formatVersion {
		return Origin{}, fmt.Errorf("this file has format %d, and this release reads up to %d; use release %s, which wrote it, or a later one",
			stored.Format, formatVersion, stored.Release)
	} else if err != nil || stored.Format < 1 {
		return Origin{}, errors.New("this file's account of how its trials were played is damaged")
	}
	return stored.Origin, nil
}

// Replay plays the trial again from what its file holds, and checks the bout
// against the row. If they differ, the report shows the stored row in place of
// the bout, and mismatch says why. The only error is that of the context.
func (s *StoredTrial) Replay(ctx context.Context) (report Report, mismatch string, err error) {
	data := replayJSON{
		Format: formatVersion, Method: s.origin.Method, Seed: s.origin.Seed, Trial: s.trial, Row: s.row, Events: []eventJSON{},
	}
	replay, reason := s.play(ctx)
	if err := ctx.Err(); err != nil {
		return Report{}, "", err
	}
	var played []parquetfile.Field
	if reason == nil {
		if played = parquetfile.Fields(replay.Columns, replay.Row); slices.Equal(played, s.row) {
			data = newReplayJSON(replay)
			data.Stored = &storedJSON{Release: s.origin.Release, Reproduced: true}
			return data.report(story.Document(replay, s.path)), "", nil
		}
		reason = errors.New("played again, the bout gives a different row")
	}
	data.Stored = &storedJSON{Release: s.origin.Release, Reason: reason.Error()}
	mismatch = fmt.Sprintf("trial %d cannot be reproduced: %v", s.trial, reason)
	return data.report(story.Unreproduced(s.path, s.trial, reason.Error(), s.origin.Release, s.row, played)), mismatch, nil
}

func (s *StoredTrial) play(ctx context.Context) (*encounter.Replay, error) {
	if s.origin.Stream != encounter.Stream {
		return nil, fmt.Errorf("it was drawn from version %d of the random stream, and this release has version %d", s.origin.Stream, encounter.Stream)
	}
	scenario, err := scenarios.FromRecipe(s.origin.Recipe)
	var fight *encounter.Encounter
	if err == nil {
		fight, err = scenario.Encounter()
	}
	if err != nil {
		return nil, fmt.Errorf("its scenario no longer loads (%w)", err)
	}
	replay, err := fight.Replay(ctx, s.origin.Method, s.origin.Seed, s.trial)
	if err == nil {
		err = replay.Fault
	}
	if err != nil {
		return nil, fmt.Errorf("played again, the bout stops at an error (%w)", err)
	}
	return replay, nil
}
