"""Messages that no sound editor sends."""

import os
from collections.abc import Iterator
from pathlib import Path

import pytest
from wire import Wire, framed

START = {"line": 1, "character": 0}


@pytest.fixture
def wire(tmp_path: Path) -> Iterator[Wire]:
    wire = Wire(tmp_path)
    yield wire
    wire.process.kill()
    wire.process.wait()


def hover(wire: Wire, path: Path) -> object:
    params = {"textDocument": {"uri": path.as_uri()}, "position": START}
    return wire.ask("textDocument/hover", params)["result"]


MALFORMED = {
    "no JSON": (framed(b"{nope"), None, -32700),
    "no UTF-8": (framed(b'"\xff"'), None, -32700),
    "empty": (framed(b""), None, -32700),
    "too deep": (framed(b"[" * 100_000), None, -32700),
    "no length": (b"Content-Type: x\r\n\r\n{}", None, -32700),
    "bad length": (b"Content-Length: -4\r\n\r\n{}", None, -32700),
    "short length": (b'Content-Length: 3\r\n\r\n{"id":1}', None, -32700),
    "huge length": (b"Content-Length: 99999999999999\r\n\r\n{}", None, -32700),
    "a list": (framed(b"[]"), None, -32600),
    "no method": (framed(b'{"id":3}'), 3, -32600),
    "bad method": (framed(b'{"id":"a","method":4}'), "a", -32600),
    "bad id": (framed(b'{"id":{},"method":"shutdown"}'), None, -32600),
    "unknown method": (framed(b'{"id":3,"method":"dance"}'), 3, -32601),
    "no params": (framed(b'{"id":3,"method":"textDocument/hover"}'), 3, -32602),
    "bad params": (
        framed(b'{"id":3,"method":"textDocument/rename","params":1}'),
        3,
        -32602,
    ),
}


@pytest.mark.parametrize(("sent", "number", "code"), MALFORMED.values(), ids=MALFORMED)
def test_it_gets_an_error_and_the_server_goes_on(
    wire: Wire, tmp_path: Path, sent: bytes, number: object, code: int
) -> None:
    wire.initialize()
    wire.open(tmp_path / "a.yaml", "extends: robots\nscore: 1\n")
    assert wire.read()["params"]["diagnostics"] == []
    wire.write(sent)
    response = wire.read()
    assert (response["id"], response["error"]["code"]) == (number, code)
    assert "Each seat's score" in str(hover(wire, tmp_path / "a.yaml"))


def test_a_bad_notification_is_logged(wire: Wire, tmp_path: Path) -> None:
    wire.initialize()
    wire.notify("textDocument/didOpen", {"textDocument": {"uri": "file:///a.yaml"}})
    assert "params/textDocument/text" in wire.read()["params"]["message"]
    wire.notify("textDocument/didChange", {"textDocument": {"uri": "file:///a.yaml"}})
    assert "is not open" in wire.read()["params"]["message"]
    assert hover(wire, tmp_path / "missing.yaml") is None


def test_places_outside_the_text_are_its_nearest(wire: Wire, tmp_path: Path) -> None:
    wire.initialize()
    wire.open(tmp_path / "a.yaml", "\ufeffextends: robot")
    far = {"line": 4_000_000_000, "character": 4_000_000_000}
    document = {"uri": (tmp_path / "a.yaml").as_uri(), "version": 1}
    changes = [{"range": {"start": far, "end": far}, "text": "z"}]
    wire.notify(
        "textDocument/didChange", {"textDocument": document, "contentChanges": changes}
    )
    hover(wire, tmp_path / "a.yaml")
    [problem] = wire.notifications[-1]["params"]["diagnostics"]
    assert "`robotz`" in problem["message"]
    assert problem["range"]["start"] == {"line": 0, "character": len("\ufeffextends: ")}


def test_a_pipe_is_not_read(wire: Wire, tmp_path: Path) -> None:
    os.mkfifo(tmp_path / "base.yaml")
    wire.initialize()
    wire.open(tmp_path / "a.yaml", "extends: base.yaml\n")
    [problem] = wire.read()["params"]["diagnostics"]
    assert "is neither a built-in rule set nor a file" in problem["message"]


def test_a_file_past_the_limit_is_an_error_only_if_it_is_ours(
    wire: Wire, tmp_path: Path
) -> None:
    wire.initialize()
    filler = "#" * (9 << 20)
    wire.open(tmp_path / "a.yaml", f"extends: robots\n{filler}")
    [problem] = wire.read()["params"]["diagnostics"]
    assert "larger than the limit" in problem["message"]
    wire.open(tmp_path / "lock.yaml", f"packages: {{}}\n{filler}")
    assert wire.read()["params"]["diagnostics"] == []


def test_an_editor_with_no_tree_gets_a_flat_outline(wire: Wire, tmp_path: Path) -> None:
    wire.initialize()
    wire.open(tmp_path / "a.yaml", "extends: robots\nterms: { far: x > 3 }\n")
    params = {"textDocument": {"uri": (tmp_path / "a.yaml").as_uri()}}
    *_, last = wire.ask("textDocument/documentSymbol", params)["result"]
    assert (last["name"], last["containerName"]) == ("far", "terms")


def test_a_session_has_its_order(wire: Wire) -> None:
    assert wire.ask("textDocument/hover", {})["error"]["code"] == -32002
    wire.initialize()
    assert wire.ask("initialize", {})["error"]["code"] == -32600
    assert wire.ask("shutdown", None)["result"] is None
    assert wire.ask("textDocument/hover", {})["error"]["code"] == -32600
    wire.notify("exit", None)
    assert wire.stop() == 0


def test_the_server_ends_with_its_input(wire: Wire) -> None:
    wire.initialize()
    wire.write(b"Content-Length: 50\r\n\r\n{")
    assert wire.stop() == 1
