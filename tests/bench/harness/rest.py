"""A JobManager's REST endpoint on loopback. As a program, `rest.py PORT JAR` runs a packed jar to its end."""

import http.client
import json
import sys
import time
import uuid
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Rest:
    port: int

    def call(self, method: str, path: str, body: bytes | None = None, kind: str = "application/json") -> Any:
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=300)) as connection:
            connection.request(method, path, body, {"Content-Type": kind})
            response = connection.getresponse()
            answer = response.read().decode()
        if response.status >= 300:
            raise ConnectionError(f"{method} {path}: {response.status} {answer}")
        return json.loads(answer)

    def upload(self, jar: Path) -> str:
        boundary = uuid.uuid4().hex
        head = f'--{boundary}\r\nContent-Disposition: form-data; name="jarfile"; filename="job.jar"\r\n\r\n'
        body = head.encode() + jar.read_bytes() + f"\r\n--{boundary}--\r\n".encode()
        stored = self.call("POST", "/jars/upload", body, f"multipart/form-data; boundary={boundary}")
        return Path(stored["filename"]).name

    def run(self, jar: Path) -> None:
        job = self.call("POST", f"/jars/{self.upload(jar)}/run", b"{}")["jobid"]
        while (state := self.call("GET", f"/jobs/{job}/status")["status"]) not in ("FINISHED", "FAILED", "CANCELED"):
            time.sleep(0.05)
        if state != "FINISHED":
            failures = self.call("GET", f"/jobs/{job}/exceptions")["exceptionHistory"]["entries"]
            raise SystemExit(failures[0]["stacktrace"][:1400] if failures else state)


if __name__ == "__main__":
    Rest(int(sys.argv[1])).run(Path(sys.argv[2]))
