"""Runs one process to its end, and tells what it took."""

import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

CORES = sorted(os.sched_getaffinity(0)) if sys.platform == "linux" else list(range(os.cpu_count() or 1))
PATIENCE_SECONDS = 1800

Command = Sequence[str | Path]


@dataclass(frozen=True)
class Usage:
    seconds: float
    cpu_seconds: float
    peak_bytes: int
    failure: str | None


def timed(command: Command, folder: Path, printed: Path) -> Usage:
    """Runs the command in the folder, with its standard output in a file."""
    with open(printed, "wb") as out, tempfile.TemporaryFile("w+", errors="replace") as errors:
        start = time.monotonic()
        with subprocess.Popen(command, cwd=folder, stdin=subprocess.DEVNULL, stdout=out, stderr=errors) as process:
            alarm = threading.Timer(PATIENCE_SECONDS, process.terminate)
            alarm.start()
            try:
                _, status, usage = os.wait4(process.pid, 0)
                seconds = time.monotonic() - start
            finally:
                alarm.cancel()
                process.terminate()
        errors.seek(0)
        failure = f"status {os.waitstatus_to_exitcode(status)}: {errors.read()[-1500:]}" if status else None
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Usage(seconds, usage.ru_utime + usage.ru_stime, peak, failure)


def on_cores(count: int, command: Command) -> Command:
    """Confines the command to so many cores. Only Linux can use fewer than all."""
    return command if count == len(CORES) else ["taskset", "-c", ",".join(map(str, CORES[:count])), *command]


def unwind_on_sigterm() -> None:
    """Makes SIGTERM end the processes and remove the folders, as Ctrl-C does."""
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
