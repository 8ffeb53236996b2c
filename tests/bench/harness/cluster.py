"""A Flink session cluster on loopback, whose processes start as Flink's scripts would start them.

They read the repository's flink-conf. Only ports, folders and the sizes that follow from the slots are overridden.
"""

import re
import socket
import subprocess
import tempfile
import time
from contextlib import ExitStack, suppress
from pathlib import Path

from harness import REPOSITORY
from harness.cache import flink_classpath
from harness.process import Command, on_cores
from harness.rest import Rest

CONF = REPOSITORY / "flink-conf"
GIGABYTES_PER_SLOT = 2
START_SECONDS = 180


def java_options() -> list[str]:
    """What flink-conf gives every JVM of Flink's."""
    settings = (CONF / "config.yaml").read_text()
    return re.findall(r"^env\.java\.opts\.all: >-\n((?: .*\n)+)", settings, re.MULTILINE)[0].split()


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


class Cluster:
    """One slot for each core, shared evenly among the TaskManagers. It runs until `lifetime` is closed."""

    def __init__(self, cores: int, task_managers: int, lifetime: ExitStack) -> None:
        self.rest = Rest(free_port())
        self._cores = cores
        self._lifetime = lifetime
        self._folder = Path(lifetime.enter_context(tempfile.TemporaryDirectory()))
        self._servers: dict[str, subprocess.Popen[bytes]] = {}
        self._counted_jobs: set[str] = set()
        slots = cores // task_managers
        self._settings = [
            f"-Djobmanager.rpc.port={free_port()}",
            f"-Drest.port={self.rest.port}",
            f"-Dparallelism.default={cores}",
            f"-Dtaskmanager.numberOfTaskSlots={slots}",
            f"-Dtaskmanager.memory.process.size={GIGABYTES_PER_SLOT * slots}g",
        ]
        self._start("JM", "org.apache.flink.runtime.entrypoint.StandaloneSessionClusterEntrypoint", 1)
        self._start("TM", "org.apache.flink.runtime.taskexecutor.TaskManagerRunner", task_managers)
        self._await_slots()

    def flink_run(self, *arguments: str | Path) -> Command:
        client = self._java("client", "log4j-cli", "org.apache.flink.client.cli.CliFrontend")
        return ["env", f"FLINK_CONF_DIR={CONF}", *client, "run", *self._settings, *arguments]

    def take_shuffled_bytes(self) -> int:
        """What the jobs since the last call have sent from task to task, before compression, by Flink's metrics."""
        jobs = {job["id"] for job in self.rest.call("GET", "/jobs")["jobs"]} - self._counted_jobs
        self._counted_jobs |= jobs
        stages = [stage for job in jobs for stage in self.rest.call("GET", f"/jobs/{job}")["vertices"]]
        return sum(stage["metrics"]["write-bytes"] for stage in stages)

    def _java(self, name: str, logging: str, main: str, *options: str) -> Command:
        return [
            "java", *java_options(), *options, f"-Djava.io.tmpdir={self._folder}", f"-Dlog.file={self._folder / name}.log",
            f"-Dlog4j.configurationFile={(CONF / logging).as_uri()}.properties", "-cp", flink_classpath(), main,
        ]

    def _start(self, role: str, main: str, count: int) -> None:
        settings = ["--configDir", CONF, *self._settings]
        sizer = self._java("sizes", "log4j-cli", "org.apache.flink.runtime.util.bash.BashJavaUtils")
        answer = subprocess.check_output([*sizer, f"GET_{role}_RESOURCE_PARAMS", *settings], text=True)
        jvm_sizes, flink_sizes = (line.split() for line in re.findall("BASH_JAVA_UTILS_EXEC_RESULT:(.*)", answer))
        for name in (f"{role}-{number}" for number in range(count)):
            command = on_cores(self._cores, [*self._java(name, "log4j", main, *jvm_sizes), *settings, *flink_sizes])
            with open(self._folder / f"{name}.out", "wb") as out:
                server = subprocess.Popen(command, cwd=self._folder, stdin=subprocess.DEVNULL, stdout=out, stderr=out)
            self._servers[name] = self._lifetime.enter_context(server)
            self._lifetime.callback(server.kill)

    def _await_slots(self) -> None:
        deadline = time.monotonic() + START_SECONDS
        while time.monotonic() < deadline and all(server.poll() is None for server in self._servers.values()):
            with suppress(ConnectionError):
                if self.rest.call("GET", "/overview")["slots-total"] == self._cores:
                    return
            time.sleep(0.25)
        logs = [file for name in self._servers for file in sorted(self._folder.glob(f"{name}.*"))]
        ends = [f"{log.name}: {log.read_text()[-1000:]}" for log in logs]
        raise SystemExit("\n".join(["the cluster did not start", *ends]))
