"""How long a result takes with default settings, from the arrival of the file that brings it about."""

import random
import statistics
import subprocess
import threading
import time

from harness.engines import Pannage
from harness.markdown import Table
from streams.running import Committed, Running, deliver, workplace

SCRIPT = """
clicks = LOAD 'in' AS (n:int, ms:long);
numbers = FOREACH clicks GENERATE n;
minutes = FOREACH (GROUP clicks BY TUMBLE(ToDate(ms), 'PT1M')) GENERATE MAX(clicks.n);
DUMP numbers;
DUMP minutes;
STORE numbers INTO 'out';
"""
WARM_UP = 3
# With the default disorder of a minute, each row closes the window of the one before it.
STEP_MILLIS = 120_000


def measure(pannage: Pannage, files: int, seed: int) -> bool:
    chance = random.Random(seed)
    arrived: list[float] = []
    printed: dict[tuple[str, int], float] = {}
    committed: list[float] = []
    with workplace() as folder:
        (folder / "in").mkdir()
        output = Committed(folder / "out")
        line = [*pannage.launcher, "-stream", "clicks", "-state", "state", "-e", SCRIPT]

        def has_committed(rows: int) -> bool:
            committed.extend([time.monotonic()] * (output.rows() - len(committed)))
            return len(committed) >= rows

        with Running(line, folder, subprocess.PIPE) as stream:

            def listen() -> None:
                for row in stream.process.stdout or []:
                    _, alias, *_, value = row.decode().split()
                    printed[alias, int(value.strip("()"))] = time.monotonic()

            threading.Thread(target=listen, daemon=True).start()
            for n in range(WARM_UP + files):
                deliver(folder / "in" / str(n), [f"{n}\t{n * STEP_MILLIS}"])
                arrived.append(time.monotonic())
                # The pause keeps the files out of step with the listings of the folder.
                pause = arrived[n] + chance.uniform(0.5, 1.5)
                stream.wait_until(lambda: has_committed(0) and ("numbers", n) in printed and time.monotonic() > pause)
            stream.wait_until(lambda: has_committed(len(arrived)) and ("minutes", len(arrived) - 2) in printed)
    ends = {
        "Its row is printed": lambda n: printed["numbers", n],
        "The window that it closes is printed": lambda n: printed["minutes", n - 1],
        "Its row is committed to a file": lambda n: committed[n],
    }
    print(f"Milliseconds after the arrival of each of {files} files\n")
    table = Table("Until", ends, ["Least", "Median", "95%", "Most"])
    for name, end in ends.items():
        waits = sorted(1e3 * (end(n) - arrived[n]) for n in range(WARM_UP, len(arrived)))
        figures = waits[0], statistics.median(waits), waits[int(0.95 * (len(waits) - 1))], waits[-1]
        table.row(name, [f"{figure:,.0f}" for figure in figures])
    return True
