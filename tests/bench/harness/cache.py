"""Keeps what is slow to make: data, compiled tools, and jars from Maven Central."""

import os
import shutil
import subprocess
import sys
import tempfile
import xml.etree.ElementTree as ElementTree
import zlib
from collections.abc import Callable, Iterable
from pathlib import Path

from harness import BENCH, REPOSITORY

CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "pig-bench"


def checksum(files: Iterable[Path]) -> str:
    return f"{zlib.crc32(b''.join(map(Path.read_bytes, files))):x}"


def cached(name: str, sources: list[Path], build: Callable[[Path], object]) -> Path:
    """The folder that `build` fills, made again whenever one of `sources` changes."""
    folder = CACHE / f"{name}-{checksum(sources)}"
    if not folder.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as staging:
            build(Path(staging))
            Path(staging).rename(folder)
    return folder


def javac(sources: Iterable[Path], to: Path, classpath: str = "") -> None:
    subprocess.run(["javac", "-proc:none", "-cp", classpath or to, "-d", to, *sources], check=True)


def compiled(main: str, classpath: str = "") -> Path:
    """The classes of the program in tests/bench with this name."""
    source = BENCH / f"{main}.java"
    return cached("tool", [source], lambda to: javac([source], to, classpath))


def tool(main: str, *arguments: object) -> str:
    """What the program in tests/bench with this name prints."""
    return subprocess.check_output(["java", "-cp", compiled(main), main, *map(str, arguments)], text=True)


def maven(pom: Path, folder: Path, *arguments: str) -> None:
    shutil.copy(pom, folder)
    subprocess.run(["mvn", "-q", "-B", *arguments], cwd=folder, check=True, stdout=sys.stderr)


def peer_classpath(profile: str) -> str:
    """The jars of a profile of peers/pom.xml, with the program of the same name if there is one."""
    pom, programs = BENCH / "peers/pom.xml", list(BENCH.glob(f"peers/{profile}.java"))

    def build(folder: Path) -> None:
        goals = ["package"] if profile == "Tez" else ["dependency:copy-dependencies", "-DoutputDirectory=target"]
        maven(pom, folder, "-P", profile, *goals)
        if programs:
            javac(programs, folder, f"{folder}/target/*")

    folder = cached(profile, [pom, *programs], build)
    return f"{folder}:{folder}/target/*"


def flink_classpath() -> str:
    """The jars that the cluster tests make a cluster of, in the version that Pannage is built for."""
    pom = REPOSITORY / "tests/src/test/flink/pom.xml"
    version = ElementTree.parse(REPOSITORY / "pom.xml").findtext("{*}properties/{*}flink.version")
    settings = [f"-Dflink.version={version}", "-DoutputDirectory=lib"]
    return f"{cached(f'flink-{version}', [pom], lambda folder: maven(pom, folder, *settings))}/lib/*"
