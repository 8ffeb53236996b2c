"""Measures a workload on an engine, sums up its output, and records both beside the data."""

import dataclasses
import json
import math
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from harness.cache import tool
from harness.engines import Engine, Run
from harness.process import on_cores, timed
from harness.workloads import Input, Workload

UNCHECKED = ["0", "0", "0"]


@dataclass(frozen=True)
class Result:
    """The digest is what Data.java makes of the output, UNCHECKED if nobody looked, and None after a failure."""

    seconds: float
    digest: list[str] | None
    peak_mib: int | None = None
    cpu_seconds: float | None = None
    shuffled_bytes: int | None = None

    @property
    def is_checked(self) -> bool:
        return self.digest not in (None, UNCHECKED)

    def agrees_with(self, other: "Result") -> bool:
        if not self.digest or not other.digest:
            return False
        (*exact, decimals), (*other_exact, other_decimals) = self.digest, other.digest
        return exact == other_exact and math.isclose(float(decimals), float(other_decimals), rel_tol=1e-9)


FAILED = Result(math.nan, None)


def measure(engine: Engine, workload: Workload, data: Input, runs: int, checks: bool) -> Result | None:
    """Records the run of median time, or a failure if one fails or they disagree. None if the engine cannot run it."""
    tried = [_once(engine, workload, data, checks) for _ in range(runs)]
    done = sorted(filter(None, tried), key=lambda run: run.seconds)
    median = done[len(done) // 2] if done else None
    result = median if not median or all(run.agrees_with(median) for run in done) else FAILED
    _record(engine, workload, data).write_text(json.dumps(result and dataclasses.asdict(result)))
    return result


def recorded(engine: Engine, workload: Workload, data: Input) -> Result | None:
    record = _record(engine, workload, data)
    fields = json.loads(record.read_text()) if record.exists() else None
    return fields and Result(**fields)


def _record(engine: Engine, workload: Workload, data: Input) -> Path:
    return data.folder / f"{workload.name}-{workload.version}.{engine.record_name}.json"


def _once(engine: Engine, workload: Workload, data: Input, checks: bool) -> Result | None:
    with tempfile.TemporaryDirectory() as folder:
        run = Run(workload, data.folder, Path(folder))
        run.script.write_text(workload.script)
        command = engine.command(run)
        if command is None:
            return None
        printed = run.folder / "printed"
        usage = timed(on_cores(engine.cores, command), run.folder, printed)
        shuffled = engine.take_shuffled_bytes()
        if workload.has("DUMP"):
            _keep_rows(printed, run.out)
        if usage.failure or not run.out.exists():
            problem = usage.failure or "it stored nothing"
        elif checks and engine.orders_parts and not _is_sorted(run):
            problem = "its output is not sorted"
        else:
            digest = _digest(run) if checks else UNCHECKED
            if engine.is_on_cluster:
                return Result(usage.seconds, digest, shuffled_bytes=shuffled)
            return Result(usage.seconds, digest, usage.peak_bytes >> 20, usage.cpu_seconds)
        print(f"{workload.name} failed on {engine.name}: {problem}", file=sys.stderr)
        return FAILED


def _keep_rows(printed: Path, out: Path) -> None:
    """Flink's client announces each job among the rows of a DUMP."""
    out.mkdir(exist_ok=True)
    with open(printed, "rb") as lines, open(out / "dumped", "wb") as rows:
        rows.writelines(line for line in lines if not line.startswith(b"Job has been submitted"))


def _is_sorted(run: Run) -> bool:
    keys = run.workload.directive("sorted")
    check = 'cat "$0"/1/part* | LC_ALL=C sort -C -s -t "\t" "$@"'
    return not keys or subprocess.run(["bash", "-c", check, run.out, *keys]).returncode == 0


def _digest(run: Run) -> list[str]:
    if run.workload.directive("unordered"):
        tool("Canonical", *run.out.glob("*/part*"))
    return tool("Data", "digest", run.out).split()
