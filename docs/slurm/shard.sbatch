#!/usr/bin/env bash
#SBATCH --job-name=sim-shard
#SBATCH --cpus-per-task=1
#SBATCH --mem=1G
#SBATCH --time=1:00:00
#
# One task of the array: shard.sbatch FOLDER json|parquet N run|sweep SCENARIO [FLAGS]
set -euo pipefail

# N is an argument, and never SLURM_ARRAY_TASK_COUNT: that is 1 when one failed task is submitted again.
folder=$1 kind=$2 shards=$3
shift 3
exec sim "$@" --shard "$SLURM_ARRAY_TASK_ID/$shards" --workers "${SLURM_CPUS_PER_TASK:-1}" \
  --out "$folder/piece-$SLURM_ARRAY_TASK_ID.$kind"
