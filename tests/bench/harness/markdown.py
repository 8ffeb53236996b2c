"""Prints a Markdown table row by row, aligned so that it also reads well in a terminal."""

from collections.abc import Iterable

LEAST_WIDTH = 7


class Table:
    """A column of names, and then columns of figures."""

    def __init__(self, heading: str, names: Iterable[str], headings: list[str]) -> None:
        self._name_width = max(map(len, [heading, *names]))
        self._widths = [max(LEAST_WIDTH, len(text)) for text in headings]
        self.row(heading, headings)
        self.row("-" * self._name_width, ["-" * (width - 1) + ":" for width in self._widths])

    def row(self, name: str, cells: list[str]) -> None:
        figures = (cell.rjust(width) for cell, width in zip(cells, self._widths, strict=True))
        print(f"| {' | '.join([name.ljust(self._name_width), *figures])} |", flush=True)
