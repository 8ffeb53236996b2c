"""What the benchmarks in tests/bench share. It needs Python 3.11 and its standard library."""

from pathlib import Path

BENCH = Path(__file__).resolve().parents[1]
REPOSITORY = BENCH.parents[1]
