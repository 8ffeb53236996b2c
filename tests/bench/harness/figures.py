"""The columns of a comparison: what is worked out from the results of one workload."""

from collections.abc import Callable
from dataclasses import dataclass, field

from harness.engines import Engine
from harness.results import Result
from harness.workloads import Input


@dataclass(frozen=True)
class Figure:
    """`value` takes a field of a result, and the rows. If `is_steady`, the smallest input's are subtracted from both."""

    unit: str
    form: str
    field: str
    value: Callable[[float, int], float]
    applies: Callable[[Engine], bool] = lambda engine: True
    is_steady: bool = False
    # How much better the first engine's figure is than another's.
    gain: Callable[[float, float], float] | None = None


FIGURES = {
    "seconds": Figure("", ".1f", "seconds", lambda seconds, rows: seconds, gain=lambda first, other: other / first),
    "peak": Figure("peak MiB", ".0f", "peak_mib", lambda peak, rows: peak, lambda engine: not engine.is_on_cluster),
    "shuffle": Figure(
        "shuffled bytes a row", ".1f", "shuffled_bytes", lambda size, rows: size / rows, lambda engine: engine.is_on_cluster
    ),
    "rate": Figure(
        "million rows a second", ".2f", "seconds", lambda seconds, rows: rows / seconds / 1e6,
        is_steady=True, gain=lambda first, other: first / other,
    ),
    "cpu": Figure(
        "CPU ns a row", ".0f", "cpu_seconds", lambda seconds, rows: seconds * 1e9 / rows,
        lambda engine: not engine.is_on_cluster, is_steady=True,
    ),
}

Results = dict[tuple[Input, Engine], Result | None]


@dataclass
class Column:
    heading: str
    figure: Figure
    engine: Engine
    data: Input
    # What a steady figure subtracts, to leave out the start.
    tiny: Input | None
    # The column of the first engine, and the gains over this one that it has had so far.
    first: "Column | None"
    gains: list[float] = field(default_factory=list)

    def value(self, results: Results) -> float | None:
        """None where a result lacks it, or where a run on more rows happened to take no longer."""
        amount = getattr(results[self.data, self.engine], self.figure.field, None)
        start = getattr(results[self.tiny, self.engine], self.figure.field, None) if self.tiny else 0
        if amount is None or start is None or (self.tiny and amount <= start):
            return None
        return self.figure.value(amount - start, self.data.rows - (self.tiny.rows if self.tiny else 0))


def columns(figures: list[Figure], inputs: list[Input], engines: list[Engine]) -> list[Column]:
    """The inputs come smallest first."""
    made = []
    for figure in figures:
        tiny = inputs[0] if figure.is_steady else None
        for data in inputs[-1:] if tiny else inputs:
            topic = ", ".join(filter(None, [data.title if len(inputs) > 1 and not tiny else "", figure.unit]))
            first = None
            for engine in filter(figure.applies, engines):
                heading = f"{topic[0].upper()}{topic[1:]}: {engine.title}" if topic and not first else engine.title
                made.append(Column(heading, figure, engine, data, tiny, first))
                first = first or made[-1]
    return made
