"""Rows a second of Pannage and of Flink SQL, from watched folders to committed files.

A quarter of the rows is there at the start. Once all its results are committed, the rest arrives at once. Both engines
must give what Pannage gives as a batch.
"""

import os
import shutil
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

from harness import BENCH, workloads
from harness.cache import cached, peer_classpath, tool
from harness.engines import JVM, OPENS, Pannage, Run
from harness.markdown import Table
from harness.process import CORES, Command
from harness.workloads import Workload
from streams.running import Committed, Running, workplace

ROUNDS = ("first", "second")


@dataclass(frozen=True)
class Pace:
    whole: float
    steady: float
    digest: str


def arrive(data: Path, name: str, run: Run) -> None:
    """All the parts of a table's round appear together, so that each task gets one."""
    for table in (data / name).iterdir():
        draft = shutil.copytree(table, run.folder / "draft", copy_function=os.link)
        (run.data / table.name).mkdir(parents=True, exist_ok=True)
        draft.rename(run.data / table.name / name)


def prepared(workload: Workload, folder: Path) -> Run:
    run = Run(workload, folder / "in", folder)
    run.script.write_text(workload.script)
    return run


def batch(pannage: Pannage, workload: Workload, data: Path) -> tuple[list[int], str]:
    """The rows of the result after each round, and its digest after the last."""
    with workplace() as folder:
        run, rows = prepared(workload, folder), []
        for name in ROUNDS:
            arrive(data, name, run)
            shutil.rmtree(run.out, ignore_errors=True)
            subprocess.run([*pannage.launcher, "-Dpannage.report=false", *run.flags, run.script], check=True)
            rows.append(Committed(run.out / "1").rows())
        return rows, tool("Data", "digest", run.out)


def command(engine: str, pannage: Pannage, run: Run, interval: str) -> Command:
    if engine == "Flink SQL":
        program = ["-cp", peer_classpath("FlinkSql"), "FlinkSql", run.data, run.out, *(run.workload.sql or [])]
        return ["java", *JVM, *OPENS, f"-Dcheckpoints={interval}", "-Duser.timezone=UTC", *program]
    streams = [word for alias in run.workload.directive("streams") for word in ("-stream", alias)]
    settings = [f"-Dexecution.checkpointing.interval={interval}", f"-Ddefault_parallel={len(CORES)}", "-state", "state"]
    return [*pannage.launcher, *streams, *settings, *run.flags, run.script]


def pace(engine: str, pannage: Pannage, workload: Workload, data: Path, rows: int, due: list[int], interval: str) -> Pace:
    with workplace() as folder:
        run = prepared(workload, folder)
        line, output = command(engine, pannage, run, interval), Committed(run.out / "1")
        arrive(data, ROUNDS[0], run)
        start = time.monotonic()
        with Running(line, folder) as stream:
            stream.wait_until(lambda: output.rows() >= due[0])
            arrive(data, ROUNDS[1], run)
            middle = time.monotonic()
            stream.wait_until(lambda: output.rows() >= due[1])
            end = time.monotonic()
        return Pace(rows / (end - start), (rows - rows // 4) / (end - middle), tool("Data", "digest", run.out))


def measure(pannage: Pannage, only: str, rows: int, seed: int, interval: str) -> bool:
    parts = len(CORES)
    data = cached(f"events-{rows}-{seed}-{parts}", [BENCH / "Events.java"], lambda to: tool("Events", to, rows, seed, parts))
    suite = workloads.find(BENCH / "streams", only)
    print(f"Thousands of clicks a second, of {rows:,}, in {parts} tasks with a checkpoint every {interval}\n")
    headings = [f"{kind}: {column}" for kind in ("Whole", "Steady") for column in ("Pannage", "Flink SQL", "ratio")]
    table = Table("Workload", [f"`{workload.name}`" for workload in suite], headings)
    wrong = []
    for workload in suite:
        due, digest = batch(pannage, workload, data)
        paces = {engine: pace(engine, pannage, workload, data, rows, due, interval) for engine in ("Pannage", "Flink SQL")}
        wrong += [f"{workload.name} on {engine}" for engine, result in paces.items() if result.digest != digest]
        ours, theirs = paces.values()
        pairs = (ours.whole, theirs.whole), (ours.steady, theirs.steady)
        cells = [cell for a, b in pairs for cell in (f"{a / 1e3:,.0f}", f"{b / 1e3:,.0f}", f"{a / b:.2f}x")]
        table.row(f"`{workload.name}`", cells)
    print(f"\nNot the batch's result: {', '.join(wrong)}." if wrong else "\nBoth engines give the batch's results.")
    return bool(suite) and not wrong
