"""A process that does not end by itself, and the files that it is given and that it commits."""

import subprocess
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from harness.cache import CACHE
from harness.process import PATIENCE_SECONDS, Command

POLL_SECONDS = 0.02


@contextmanager
def workplace() -> Iterator[Path]:
    """An empty folder on the disk of the cached data, so that files can be linked into it."""
    CACHE.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=CACHE) as folder:
        yield Path(folder)


class Running:
    """It is killed at the end of its `with`. Its standard error is kept in its folder."""

    def __init__(self, command: Command, folder: Path, stdout: int = subprocess.DEVNULL) -> None:
        self._errors = folder / "errors"
        with open(self._errors, "wb") as errors:
            self.process = subprocess.Popen(command, cwd=folder, stdin=subprocess.DEVNULL, stdout=stdout, stderr=errors)

    def __enter__(self) -> "Running":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()

    def failure(self, problem: str) -> SystemExit:
        return SystemExit(f"{problem}\n{self._errors.read_text(errors='replace')[-3000:]}")

    def wait_until(self, condition: Callable[[], bool]) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            if self.process.poll() is not None or time.monotonic() > deadline:
                raise self.failure("the stream has not given its results")
            time.sleep(POLL_SECONDS)

    def stop(self) -> None:
        self.process.terminate()
        if self.process.wait(PATIENCE_SECONDS):
            raise self.failure("the stream has not stopped in good order")


def deliver(file: Path, lines: Iterable[str]) -> None:
    """Makes the whole file appear at once."""
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_name(f".{file.name}")
    draft.write_text("".join(f"{line}\n" for line in lines))
    draft.rename(file)


class Committed:
    """Counts the rows in the visible files of an output, each of which it reads once."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._rows: dict[Path, int] = {}

    def rows(self) -> int:
        for file in set(self._folder.glob("part*")) - self._rows.keys():
            self._rows[file] = file.read_bytes().count(b"\n")
        return sum(self._rows.values())
