"""The suites, their scripts and their data.

A suite is a folder of NAME.pig, each perhaps with its twin NAME.sql. Its tables.pig and tables.sql, or else those of
workloads/, declare the inputs. These comments in a script or its tables.pig speak to the benchmark:

    -- pig: OPTIONS           Java options for Pig
    -- needs: PROFILES        profiles of peers/pom.xml, whose jars Pig needs
    -- sorted: KEYS           the first output is in this order, with keys as for sort(1)
    -- unordered: bags maps   the output holds bags or maps, whose order means nothing
"""

import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

from harness import BENCH
from harness.cache import cached, checksum, peer_classpath, tool


@dataclass(frozen=True)
class Workload:
    file: Path

    @property
    def name(self) -> str:
        return self.file.stem

    @property
    def version(self) -> str:
        return checksum(sorted(self.file.parent.glob(f"{self.name}.*")))

    @property
    def script(self) -> str:
        return self._tables(".pig") + self.file.read_text()

    @property
    def sql(self) -> list[str] | None:
        """The tables that the SQL twin reads, and then its queries."""
        twin = self.file.with_suffix(".sql")
        if not twin.exists():
            return None
        text = twin.read_text()
        used = [table for table in self._tables(".sql").splitlines() if table.split("(")[0] in text]
        return used + [query.strip() for query in text.split(";") if query.strip()]

    def has(self, statement: str) -> bool:
        return re.search(rf"^{statement}\b", self.script, re.MULTILINE) is not None

    def directive(self, name: str) -> list[str]:
        return " ".join(re.findall(rf"^-- {name}: (.*)", self.script, re.MULTILINE)).split()

    def _tables(self, suffix: str) -> str:
        own = self.file.with_name(f"tables{suffix}")
        return (own if own.exists() else BENCH / "workloads" / own.name).read_text()


@dataclass(frozen=True)
class Input:
    """A suite's data at one size. The rows are those of its largest table."""

    title: str
    rows: int
    folder: Path


def find(suite: Path, pattern: str) -> list[Workload]:
    files = sorted(suite.resolve().glob("*.pig"))
    return [Workload(file) for file in files if file.stem != "tables" and re.search(pattern, file.stem)]


def inputs(suite: Path, rows: list[int] | None, scales: list[float], seed: int) -> list[Input]:
    if suite.name == "tpch":
        return [_tpch(scale) for scale in scales]
    if suite.name == "pigmix":
        return [_generated("page-views", ["PageViews"], count, seed) for count in rows or [1_700_000]]
    return [_generated("data", ["Data", "generate"], count, seed) for count in rows or [10_000_000]]


def _generated(name: str, generator: list[str], rows: int, seed: int) -> Input:
    source = BENCH / f"{generator[0]}.java"
    folder = cached(f"{name}-{rows}-{seed}", [source], lambda to: tool(*generator, to, rows, seed))
    return Input(f"{rows:,} rows", rows, folder)


def _tpch(scale: float) -> Input:
    def generate(to: Path) -> None:
        subprocess.run(["java", "-cp", peer_classpath("Tpch"), "Tpch", to, str(scale)], check=True)

    folder = cached(f"tpch-{scale}", [BENCH / "peers/Tpch.java"], generate)
    return Input(f"Scale {scale:g}", round(6_000_000 * scale), folder)
