"""Runs a windowed aggregate and a windowed join at a fixed rate, and fails if memory or checkpoints keep growing.

No key ever comes back, so whatever a closed window left behind would add up.
"""

import random
import re
import statistics
import subprocess
import time
from pathlib import Path

from harness.engines import Pannage
from harness.markdown import Table
from streams.running import Committed, Running, deliver, workplace

SCRIPT = """
SET pannage.stream.disorder '2 s';
SET pannage.stream.drain true;
clicks = LOAD 'in' AS (ms:long, id:long, visitor:chararray);
timed = FOREACH clicks GENERATE *, TUMBLE(ToDate(ms), 'PT5S') AS window;
visits = FOREACH (GROUP timed BY (visitor, window)) {
  ids = DISTINCT timed.id;
  GENERATE FLATTEN(ids);
};
buys = FILTER timed BY id % 10 == 0;
both = JOIN timed BY (id, window), buys BY (id, window);
STORE visits INTO 'visits';
STORE (FOREACH both GENERATE timed::id) INTO 'both';
"""
SAMPLES = 21
FILES_KEPT = 30
MEBIBYTE = 1 << 20
# How far the last third's median may lie above the middle third's: a factor, and bytes.
TOLERANCES = {"Resident MiB": (1.05, 16 * MEBIBYTE), "Heap MiB": (1.05, 2 * MEBIBYTE), "Checkpoint MiB": (1.5, MEBIBYTE // 4)}


def sizes(stream: Running, folder: Path) -> list[int]:
    pid = str(stream.process.pid)
    subprocess.run(["jcmd", pid, "GC.run"], check=True, stdout=subprocess.DEVNULL)
    heap = int(re.findall(r"Pause Full.*->(\d+)M", (folder / "gc.log").read_text())[-1]) * MEBIBYTE
    resident = int(subprocess.check_output(["ps", "-o", "rss=", "-p", pid])) << 10
    # du goes on where a checkpoint is replaced under it.
    kept = subprocess.run(["du", "-sk", folder / "state"], capture_output=True).stdout
    return [resident, heap, int(kept.split()[0]) << 10]


def measure(pannage: Pannage, minutes: float, rate: int, seed: int) -> bool:
    chance, seconds = random.Random(seed), max(SAMPLES, round(60 * minutes))
    samples: list[list[int]] = []
    print(f"{rate:,} rows a second for {seconds} seconds\n")
    table = Table("Second", [str(seconds)], list(TOLERANCES))
    with workplace() as folder:
        deliver(folder / "in/0", ["0\t0\tfirst"])
        logged = ["sh", "-c", 'JAVA_OPTS="$JAVA_OPTS -Xlog:gc:file=gc.log" exec "$@"', "sh", *pannage.launcher]
        with Running([*logged, "-stream", "clicks", "-state", "state", "-e", SCRIPT], folder) as stream:
            joined = Committed(folder / "both")
            stream.wait_until(lambda: any(folder.glob("state/*/chk-*/_metadata")))
            start = time.monotonic()
            for second in range(1, seconds + 1):
                stream.wait_until(lambda: time.monotonic() > start + second)
                ids = range(second * rate, (second + 1) * rate)
                deliver(folder / f"in/{second}", (f"{1000 * second + chance.randrange(1000)}\t{n}\tv{n // 4}" for n in ids))
                # The folder is kept small, as a real one is. A file whose results are committed is done with.
                for file in sorted(folder.glob("in/[0-9]*"), key=lambda file: int(file.name))[:-FILES_KEPT]:
                    if (int(file.name) + FILES_KEPT // 2) * rate <= 10 * joined.rows():
                        file.unlink()
                if second * SAMPLES // seconds > len(samples):
                    samples.append(sizes(stream, folder))
                    table.row(str(second), [f"{size / MEBIBYTE:.1f}" for size in samples[-1]])
            closing = (seconds + 1) * rate
            deliver(folder / "in/last", [f"{1000 * (seconds + 60)}\t{10 * closing + 1}\tlast"])
            due = 1 + len(range(-(-rate // 10) * 10, closing, 10))
            stream.wait_until(lambda: joined.rows() >= due)
            stream.stop()
        counts = Committed(folder / "visits").rows(), joined.rows()
    faults = [] if counts == (seconds * rate + 2, due) else [f"the outputs have {counts} rows"]
    for column, (name, (factor, slack)) in zip(zip(*samples), TOLERANCES.items()):
        middle, last = (statistics.median(column[third * SAMPLES // 3 :][: SAMPLES // 3]) for third in (1, 2))
        faults += [f"{name} has grown"] if last > factor * middle + slack else []
    print(f"\nFailed: {'; '.join(faults)}." if faults else "\nNothing has grown, and each row came out once.")
    return not faults
