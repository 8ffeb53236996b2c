"""Checks that the engines agree on each workload, and prints the table of a suite."""

import statistics
from collections.abc import Callable

from harness.engines import Engine
from harness.figures import Column, Results
from harness.markdown import Table
from harness.results import Result
from harness.workloads import Input, Workload

SUMMARIES: dict[str, Callable[[list[float]], float]] = {
    "Speed-up, geometric mean": statistics.geometric_mean,
    "Speed-up, least": min,
}


def compare(
    workloads: list[Workload],
    inputs: list[Input],
    engines: list[Engine],
    columns: list[Column],
    result_of: Callable[[Engine, Workload, Input], Result | None],
) -> bool:
    """Fills the columns' gains, and tells whether all went well."""
    names = [f"`{workload.name}`" for workload in workloads]
    table = Table("Workload", [*names, *SUMMARIES], [column.heading for column in columns])
    faulty, unchecked = [], []
    for name, workload in zip(names, workloads):
        results: Results = {(data, engine): result_of(engine, workload, data) for data in inputs for engine in engines}
        faults = _faults(results, inputs, engines)
        table.row(name, [faults.get(column.engine) or _cell(column, results, faults) for column in columns])
        if faults:
            faulty.append(name)
        elif any(len(_checked(results, data, engines)) < 2 for data in inputs):
            unchecked.append(name)
    if any(column.gains for column in columns):
        for name, summary in SUMMARIES.items():
            table.row(name, [f"{summary(column.gains):.2f}x" if column.gains else "" for column in columns])
    print(f"\nThe engines agree on {len(names) - len(faulty) - len(unchecked)} of {len(names)} workloads.")
    for title, listed in ("Wrong or failed", faulty), ("Not compared", unchecked):
        if listed:
            print(f"{title}: {', '.join(listed)}.")
    return not faulty


def _checked(results: Results, data: Input, engines: list[Engine]) -> dict[Engine, Result]:
    return {engine: result for engine in engines if (result := results[data, engine]) and result.is_checked}


def _faults(results: Results, inputs: list[Input], engines: list[Engine]) -> dict[Engine, str]:
    faults = {engine: "failed" for (_, engine), result in results.items() if result and not result.digest}
    for data in inputs:
        checked = _checked(results, data, engines)
        first = next(iter(checked.values()), None)
        faults |= {engine: "differs" for engine, result in checked.items() if first and not result.agrees_with(first)}
    return faults


def _cell(column: Column, results: Results, faults: dict[Engine, str]) -> str:
    value = column.value(results)
    first = column.first.value(results) if column.first and column.first.engine not in faults else None
    if value and first and column.figure.gain:
        column.gains.append(column.figure.gain(first, value))
    return "-" if value is None else format(value, column.figure.form)
