"""A client that sends any bytes, which a real one will not."""

import json
import os
import select
import subprocess
from pathlib import Path
from typing import Any

BINARY = os.environ.get(
    "GRIDRULES", str(Path(__file__).resolve().parents[2] / "target/debug/gridrules")
)
# It only keeps a hang from stopping the tests for ever.
PATIENCE_SECONDS = 120


def framed(body: bytes) -> bytes:
    return b"Content-Length: %d\r\n\r\n%s" % (len(body), body)


class Wire:
    def __init__(self, cache: Path) -> None:
        self.process = subprocess.Popen(
            [BINARY, "lsp"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, "XDG_CACHE_HOME": str(cache)},
        )
        self.unread = b""
        self.notifications: list[Any] = []

    def write(self, data: bytes) -> None:
        assert self.process.stdin
        self.process.stdin.write(data)
        self.process.stdin.flush()

    def read(self) -> Any:
        assert self.process.stdout
        while True:
            header, found, rest = self.unread.partition(b"\r\n\r\n")
            if found and len(rest) >= (length := int(header.split(b":")[1])):
                self.unread = rest[length:]
                return json.loads(rest[:length])
            ready, _, _ = select.select([self.process.stdout], [], [], PATIENCE_SECONDS)
            assert ready, "the server hangs"
            more = os.read(self.process.stdout.fileno(), 1 << 20)
            assert more, "the server has stopped"
            self.unread += more

    def notify(self, method: str, params: Any, **more: Any) -> None:
        message = {"jsonrpc": "2.0", "method": method, "params": params, **more}
        self.write(framed(json.dumps(message).encode()))

    def ask(self, method: str, params: Any) -> Any:
        """The whole response."""
        self.notify(method, params, id=7)
        while "id" not in (message := self.read()):
            self.notifications.append(message)
        assert message["id"] == 7
        return message

    def initialize(self) -> None:
        assert "result" in self.ask("initialize", {"capabilities": {}})

    def open(self, path: Path, text: str) -> None:
        document = {"uri": path.as_uri(), "version": 0, "text": text}
        self.notify("textDocument/didOpen", {"textDocument": document})

    def stop(self) -> int:
        self.process.communicate(timeout=PATIENCE_SECONDS)
        return self.process.returncode
