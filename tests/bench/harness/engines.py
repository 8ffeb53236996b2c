"""What can run a workload: Pannage in each of its ways of running, and its peers."""

import os
import shlex
import shutil
import subprocess
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from urllib.parse import quote

from harness import BENCH, rest
from harness.cache import compiled, flink_classpath, peer_classpath
from harness.cluster import Cluster, java_options
from harness.process import CORES, Command
from harness.workloads import Workload

JVM = ["-Xmx8g", "-XX:+UseParallelGC"]
OPENS = [
    f"--add-opens=java.base/{package}=ALL-UNNAMED"
    for package in ("java.lang", "java.lang.invoke", "java.util", "java.nio", "java.net", "sun.nio.ch", "jdk.internal.ref")
]


@dataclass(frozen=True)
class Run:
    """One run of a workload. Its folder starts with nothing but the script."""

    workload: Workload
    data: Path
    folder: Path

    @property
    def script(self) -> Path:
        return self.folder / "script.pig"

    @property
    def out(self) -> Path:
        return self.folder / "out"

    @property
    def parameters(self) -> list[str]:
        return [f"data={self.data}", f"out={self.out}", f"workloads={self.workload.file.parent}"]

    @property
    def flags(self) -> list[str]:
        return [word for parameter in self.parameters for word in ("-p", parameter)]


class Pannage:
    """The build under test, and the clusters that run it until `lifetime` is closed."""

    def __init__(self, command: str, lifetime: ExitStack) -> None:
        program, *self.flags = shlex.split(command)
        self._program = Path(os.path.abspath(shutil.which(program) or program))
        self._lifetime = lifetime
        self._clusters: dict[tuple[int, int], Cluster] = {}

    @cached_property
    def launcher(self) -> Command:
        # A checkout builds itself on first use, which is no part of a run.
        subprocess.run([self._program, "-version"], check=True, stdout=subprocess.DEVNULL)
        return [self._program, *self.flags]

    @property
    def jar(self) -> Path:
        home = Path(self.launcher[0]).resolve().parents[1]
        return next(jar for jar in (home / "pannage.jar", home / "job/target/pannage.jar") if jar.exists())

    def cluster(self, cores: int, task_managers: int) -> Cluster:
        if (cores, task_managers) not in self._clusters:
            cluster = self._clusters[cores, task_managers] = Cluster(cores, task_managers, self._lifetime)
            # A session cluster has run jobs before, so it has loaded Flink's own classes.
            script = f"DUMP (ORDER (LOAD '{BENCH}/workloads/tables.sql') BY $0 PARALLEL {cores});"
            warm_up = cluster.flink_run(self.jar, "-Dpannage.report=false", "-e", script)
            subprocess.run(warm_up, check=True, stdout=subprocess.DEVNULL)
            cluster.take_shuffled_bytes()
        return self._clusters[cores, task_managers]


@dataclass(frozen=True)
class Engine(ABC):
    name: str
    title: str
    cores: int
    pannage: Pannage

    is_peer = False
    # Then the process that is timed is only a client.
    is_on_cluster = False
    # Whether it writes part files that follow one another in the order of a sort.
    orders_parts = True

    @property
    def record_name(self) -> str:
        return self.name

    @abstractmethod
    def command(self, run: Run) -> Command | None:
        """The process to time, after any preparation; None if it cannot run the workload."""

    def take_shuffled_bytes(self) -> int | None:
        return None


class Embedded(Engine):
    @property
    def record_name(self) -> str:
        return quote("".join([self.name, *self.pannage.flags]), safe="@")[:150]

    def command(self, run: Run) -> Command:
        return [*self.pannage.launcher, *run.flags, run.script]


class Shell(Embedded):
    def command(self, run: Run) -> Command:
        return ["sh", "-c", 'exec "$@" <"$0"', run.script, *self.pannage.launcher, *run.flags]


class Api(Engine):
    def command(self, run: Run) -> Command:
        classpath = f"{self.pannage.jar}:{flink_classpath()}"
        program = ["-cp", f"{compiled('Api', classpath)}:{classpath}", "Api"]
        return ["java", *JVM, *java_options(), *program, run.script, *run.parameters]


class FlinkRun(Engine):
    is_on_cluster = True

    @property
    def cluster(self) -> Cluster:
        return self.pannage.cluster(self.cores, task_managers=1)

    def command(self, run: Run) -> Command | None:
        return self.cluster.flink_run(self.pannage.jar, *run.flags, run.script)

    def take_shuffled_bytes(self) -> int:
        return self.cluster.take_shuffled_bytes()


class Spread(FlinkRun):
    @property
    def cluster(self) -> Cluster:
        return self.pannage.cluster(self.cores, task_managers=self.cores)


class Packed(FlinkRun):
    def command(self, run: Run) -> Command | None:
        if run.workload.has("exec") or run.workload.has("DUMP"):
            return None
        jar = run.folder / "job.jar"
        pack = [self.pannage.launcher[0], "pack", run.script, *run.flags, "-o", jar]
        subprocess.run(pack, cwd=run.folder, check=True, stdout=subprocess.DEVNULL)
        return [sys.executable, rest.__file__, str(self.cluster.rest.port), jar]


@dataclass(frozen=True)
class Pig(Engine):
    mode: str

    is_peer = True

    def command(self, run: Run) -> Command:
        options = [
            *JVM,
            "-Dpig.exec.mapPartAgg=true",
            "-Dmapreduce.task.io.sort.mb=512",
            f"-Dmapreduce.local.map.tasks.maximum={self.cores}",
            f"-Dmapreduce.local.reduce.tasks.maximum={self.cores}",
            "-Dpig.exec.reducers.bytes.per.reducer=33554432",  # Or one core would reduce up to 1 GB.
            f"-Dpig.exec.reducers.max={self.cores}",
            f"-Dtez.am.inline.task.execution.max-tasks={self.cores}",
            "-Dpig.maxCombinedSplitSize=134217728",
            *run.workload.directive("pig"),
        ]
        profiles = run.workload.directive("needs") + (["Tez"] if self.mode == "tez_local" else [])
        settings = [f"PIG_OPTS={' '.join(options)}", f"PIG_CLASSPATH={':'.join(map(peer_classpath, profiles))}"]
        # Its first use fetches its jars.
        subprocess.run([BENCH / "pig/pig", "--classpath"], check=True, stdout=subprocess.DEVNULL)
        return ["env", *settings, BENCH / "pig/pig", "-x", self.mode, *run.flags, run.script]


@dataclass(frozen=True)
class Sql(Engine):
    main: str

    is_peer = True
    orders_parts = False

    def command(self, run: Run) -> Command | None:
        sql = run.workload.sql
        if sql is None:
            return None
        return ["java", *JVM, *OPENS, "-cp", peer_classpath(self.main), self.main, run.data, run.out, *sql]


KINDS: dict[str, tuple[str, Callable[[str, str, int, Pannage], Engine]]] = {
    "pannage": ("Pannage", Embedded),
    "shell": ("Shell", Shell),
    "api": ("Java API", Api),
    "flink-run": ("`flink run`", FlinkRun),
    "spread": ("A TaskManager for each core", Spread),
    "packed": ("Packed", Packed),
    "pig-mr": ("Pig", partial(Pig, mode="local")),
    "pig-tez": ("Pig on Tez", partial(Pig, mode="tez_local")),
    "flink-sql": ("Flink SQL", partial(Sql, main="FlinkSql")),
    "spark-sql": ("Spark SQL", partial(Sql, main="SparkSql")),
    "duckdb": ("DuckDB", partial(Sql, main="DuckDb")),
}


def named(name: str, pannage: Pannage) -> Engine:
    """The engine for KIND or KIND@CORES."""
    kind, _, cores = name.partition("@")
    if kind not in KINDS or cores not in ("", *map(str, range(1, len(CORES) + 1))):
        raise ValueError(f"'{name}' is none of {', '.join(KINDS)}, with or without @1 to @{len(CORES)}")
    title, make = KINDS[kind]
    if cores:
        title += f", {cores} core{'s' * (cores != '1')}"
    return make(name, title, int(cores or len(CORES)), pannage)
