#!/usr/bin/env bash
#SBATCH --job-name=sim-merge
#SBATCH --cpus-per-task=1
#SBATCH --mem=1G
#SBATCH --time=1:00:00
#
# The job that follows the array: merge.sbatch FOLDER json|parquet
set -euo pipefail

folder=$1 kind=$2
out=(--out "$folder/summary.json")
if [[ $kind == parquet ]]; then
  out+=(--out "$folder/all.parquet")
fi
exec sim merge "$folder"/piece-*."$kind" "${out[@]}"
