"""Asks the server about every position of every shipped file, whole and cut short at random.

It fails on a panic, a hang, or a stretch that is not in the text.
"""

import argparse
import random
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from wire import Wire

REPOSITORY = Path(__file__).resolve().parents[2]
FOLDERS = ["rules", "boards", "examples", "snapshots", "docs"]
REFUSED = -32803


def shipped_files() -> list[Path]:
    paths = (path for folder in FOLDERS for path in (REPOSITORY / folder).rglob("*"))
    return sorted(path for path in paths if path.suffix in (".yaml", ".yml", ".board"))


class Sweep:
    def __init__(self, wire: Wire, chance: random.Random, share: float) -> None:
        self.wire = wire
        self.chance = chance
        self.share = share
        self.counts: Counter[str] = Counter()
        self.document: dict[str, str] = {}
        self.widths: list[int] = []

    def file(self, path: Path, text: str) -> None:
        self.document = {"uri": path.as_uri()}
        self.widths = [len(line.encode("utf-16-le")) // 2 for line in text.split("\n")]
        self.wire.open(path, text)
        for method in ["documentSymbol", "semanticTokens/full", "formatting"]:
            self.ask(method)
        *others, end = self.positions()
        asked = [it for it in others if self.chance.random() < self.share]
        for position in [*asked, end]:
            self.counts["positions"] += 1
            for method in ["hover", "completion", "definition"]:
                self.ask(method, position=position)
        # These search the whole project, so each file gets them at one position only.
        position = self.chance.choice([*others, end])
        self.ask("references", position=position)
        self.ask("rename", position=position, newName="renamed")
        self.ask("codeAction", range={"start": {"line": 0, "character": 0}, "end": end})
        for notification in self.wire.notifications:
            assert notification["method"] == "textDocument/publishDiagnostics", (
                notification
            )
        self.wire.notifications.clear()
        self.wire.notify("textDocument/didClose", {"textDocument": self.document})

    def positions(self) -> Iterator[dict[str, int]]:
        for line, width in enumerate(self.widths):
            for character in range(width + 1):
                yield {"line": line, "character": character}

    def ask(self, method: str, **params: Any) -> None:
        params["textDocument"] = self.document
        response = self.wire.ask(f"textDocument/{method}", params)
        if "error" in response:
            assert (method, response["error"]["code"]) == ("rename", REFUSED), (
                params,
                response,
            )
        result = response.get("result")
        self.counts["requests"] += 1
        self.counts["answers with something in them"] += bool(result)
        if method == "completion":
            for stretch in (item["textEdit"]["range"] for item in result):
                self.require_round_cursor(stretch, params)
        elif method == "hover" and result:
            self.require_round_cursor(result["range"], params)

    def require_round_cursor(self, stretch: Any, params: Any) -> None:
        places = [stretch["start"], params["position"], stretch["end"]]
        start, cursor, end = [(it["line"], it["character"]) for it in places]
        assert start <= cursor <= end, (params, stretch)
        assert end[1] <= self.widths[end[0]], (params, stretch)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--share", type=float, default=1, help="of the positions")
    parser.add_argument("--files", type=int, help="how many, picked at random")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    chance = random.Random(options.seed)
    paths = shipped_files()
    paths = chance.sample(paths, options.files or len(paths))
    with tempfile.TemporaryDirectory() as cache:
        sweep = Sweep(Wire(Path(cache)), chance, options.share)
        sweep.wire.initialize()
        for path in paths:
            text = path.read_text("utf-8")
            sweep.file(path, text)
            sweep.file(path, text[: chance.randrange(len(text))])
        sweep.wire.stop()
    counts = ", ".join(f"{count} {what}" for what, count in sweep.counts.items())
    print(f"{len(paths)} files: {counts}")


if __name__ == "__main__":
    main()
