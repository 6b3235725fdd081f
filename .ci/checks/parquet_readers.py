"""pyarrow, DuckDB and Polars read the main job's Parquet file and agree with its summary.

Readers skip row groups by the file's statistics, so a wrong minimum, maximum or
null count shows only under a filter. Each column is therefore filtered too.
"""

import json
import math
import subprocess
import tempfile
from pathlib import Path

import duckdb
import polars as pl
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

TRIALS = 10_000_000


class Arrow:
    def __init__(self, path):
        self.path = path

    def column(self, name):
        return pq.read_table(self.path, columns=[name])[name]

    def trials_where(self, name, value):
        test = pc.field(name).is_null() if value is None else pc.field(name) == value
        return pq.read_table(self.path, columns=["trial"], filters=test)["trial"]

    def win_rate_and_rounds(self, side):
        table = pq.read_table(self.path)
        return table.filter(pc.field("winner") == side).num_rows / table.num_rows, pc.mean(table["rounds"]).as_py()


class DuckDB:
    def __init__(self, path):
        self.file = duckdb.read_parquet(str(path))

    def column(self, name):
        return pa.table(self.file.select(f'"{name}"'))[name]

    def trials_where(self, name, value):
        column = duckdb.ColumnExpression(name)
        test = column.isnull() if value is None else column == duckdb.ConstantExpression(value)
        return pa.table(self.file.filter(test).select("trial"))["trial"]

    def win_rate_and_rounds(self, side):
        return self.file.aggregate(f"count_if(winner = '{side}') / count(*), avg(rounds)").fetchone()


class Polars:
    def __init__(self, path):
        self.file = pl.scan_parquet(path)

    def column(self, name):
        return self.file.select(name).collect().to_arrow()[name]

    def trials_where(self, name, value):
        test = pl.col(name).is_null() if value is None else pl.col(name) == value
        return self.file.filter(test).select("trial").collect().to_arrow()["trial"]

    def win_rate_and_rounds(self, side):
        return self.file.select((pl.col("winner") == side).sum() / pl.len(), pl.col("rounds").mean()).collect().row(0)


def same(got, want):
    return got.cast(want.type).equals(want)


def check_summary(reader, metrics):
    for side in ("striker", "dodger"):
        got = reader.win_rate_and_rounds(side)
        want = metrics[f"win.{side}"]["value"], metrics["rounds.mean"]["value"]
        # One trial more or less would move either figure by 1e-7.
        assert all(math.isclose(g, w, rel_tol=1e-12) for g, w in zip(got, want)), (reader, side, got, want)


def check_column(readers, name, trials):
    whole = readers[0].column(name)
    for reader in readers[1:]:
        assert same(reader.column(name), whole), (reader, name)

    extremes = pc.min_max(whole).as_py()
    for value in {extremes["min"], extremes["max"], whole[TRIALS // 2].as_py(), None}:
        want = trials.filter(pc.is_null(whole) if value is None else pc.equal(whole, value))
        for reader in readers:
            assert same(reader.trials_where(name, value), want), (reader, name, value)


def main():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "trials.parquet")
        job = ["sim", "run", "striker-vs-dodger", "--trials", str(TRIALS), "--out", path, "--format", "json"]
        metrics = json.loads(subprocess.check_output(job))["metrics"]

        readers = [Arrow(path), DuckDB(path), Polars(path)]
        for reader in readers:
            check_summary(reader, metrics)

        trials = readers[0].column("trial")
        assert same(trials, pa.chunked_array([pa.array(range(TRIALS))])), "trials are out of order"
        names = pq.read_schema(path).names
        for name in names:
            check_column(readers, name, trials)
    print(f"pyarrow, DuckDB and Polars agree on {TRIALS:,} rows of {len(names)} columns, whole and filtered")


if __name__ == "__main__":
    main()
