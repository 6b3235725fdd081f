#!/usr/bin/env bash
# The assembly is what its generator writes, and the program does without it.
set -euo pipefail

kernels=encounter/internal/vector
before=$(cat "$kernels"/kernels_amd64.* | sha256sum)
go generate "./$kernels"
if [ "$before" != "$(cat "$kernels"/kernels_amd64.* | sha256sum)" ]; then
  echo "the kernels were out of date; commit what go generate has just written" >&2
  exit 1
fi

go test -tags purego -run 'Golden|EveryPath|Level' ./encounter/...

for target in linux/arm64 darwin/amd64 darwin/arm64 windows/amd64; do
  CGO_ENABLED=0 GOOS=${target%/*} GOARCH=${target#*/} go build -o /dev/null ./cmd/sim
done
