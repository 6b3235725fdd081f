"""Times a library as it writes sim's table of master-mirror trials, on one thread.

Run: python write_parquet.py pyarrow|polars|duckdb FROM.parquet TO.parquet

Only the writing is timed. The table is first loaded in the library's own form,
with words as dictionary indexes, and all three compress with Snappy. For pyarrow
these are its defaults, so its file is also the yardstick of size.
"""

import os
import sys
import time

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq


def words(table):
    """Yields each column of words with the words that it holds."""
    for field in table.schema:
        if pa.types.is_dictionary(field.type):
            yield field.name, pc.unique(table[field.name]).drop_null().to_pylist() or [""]


def with_pyarrow(table, path):
    return lambda: pq.write_table(table, path)


def with_polars(table, path):
    os.environ["POLARS_MAX_THREADS"] = "1"
    import polars as pl

    frame = pl.from_arrow(table).cast({name: pl.Enum(values) for name, values in words(table)})
    return lambda: frame.write_parquet(path, compression="snappy")


def with_duckdb(table, path):
    import duckdb

    db = duckdb.connect(config={"threads": 1})
    enums = (f"{name}::ENUM({', '.join(map(repr, values))}) AS {name}" for name, values in words(table))
    db.from_arrow(table).select(f"* REPLACE ({', '.join(enums)})").create("trials")
    return lambda: db.table("trials").write_parquet(path, compression="snappy")


library, source, target = sys.argv[1:]
pa.set_cpu_count(1)
strings = [field.name for field in pq.read_schema(source) if pa.types.is_string(field.type)]
table = pq.read_table(source, read_dictionary=strings).replace_schema_metadata().combine_chunks()
write = {"pyarrow": with_pyarrow, "polars": with_polars, "duckdb": with_duckdb}[library](table, target)

start = time.perf_counter()
write()
seconds = time.perf_counter() - start

assert pq.read_schema(target).names == table.column_names
written = pq.read_table(target, columns=["winner", "rounds"])
wins = written.filter(pc.field("winner") == "red").num_rows
print("win.red", wins / table.num_rows, "rounds.mean", pc.mean(written["rounds"]).as_py(), "seconds", seconds)
