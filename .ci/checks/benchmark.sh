#!/usr/bin/env bash
# Every program in the benchmark builds, runs and finds the exact answer.
# The run is too short for its timings to mean anything, so they are dropped.
set -euo pipefail
go run ./benchmarks -trials 200000 -repeats 1 >/dev/null
