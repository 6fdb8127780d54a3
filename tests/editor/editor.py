"""An editor for the tests: pytest-lsp's client, with places given as marks in text."""

from collections.abc import Sequence
from pathlib import Path

from lsprotocol import types
from pygls.uris import to_fs_path
from pytest_lsp import LanguageClient

REPOSITORY = Path(__file__).resolve().parents[2]
CURSOR = "¦"


def position_after(text: str) -> types.Position:
    lines = text.split("\n")
    return types.Position(len(lines) - 1, len(lines[-1].encode("utf-16-le")) // 2)


def offset_of(text: str, position: types.Position) -> int:
    lines = text.split("\n")
    units = lines[position.line].encode("utf-16-le")[: 2 * position.character]
    above = sum(len(line) + 1 for line in lines[: position.line])
    return above + len(units.decode("utf-16-le"))


def text_in(text: str, stretch: types.Range) -> str:
    return text[offset_of(text, stretch.start) : offset_of(text, stretch.end)]


def edited(text: str, edits: Sequence[types.TextEdit]) -> str:
    for edit in sorted(edits, key=lambda edit: edit.range.start, reverse=True):
        start, end = offset_of(text, edit.range.start), offset_of(text, edit.range.end)
        text = text[:start] + edit.new_text + text[end:]
    return text


def path_of(uri: str) -> Path:
    path = to_fs_path(uri)
    assert path is not None
    return Path(path)


class Editor:
    """Tests write and read LF. The server gets `line_end`."""

    def __init__(
        self,
        client: LanguageClient,
        folder: Path,
        line_end: str,
        offers: types.ServerCapabilities,
    ) -> None:
        self.client = client
        self.folder = folder
        self.line_end = line_end
        self.offers = offers
        self.buffers: dict[Path, str] = {}
        self.version = 0
        self.path = folder
        self.cursor = types.Position(0, 0)

    @property
    def document(self) -> types.TextDocumentIdentifier:
        return types.TextDocumentIdentifier(self.path.as_uri())

    def save(self, name: str, text: str) -> None:
        """Puts a file on the disk, without opening it."""
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.replace("\n", self.line_end).encode())

    def type(self, name: str | Path, marked: str) -> None:
        """Gives a buffer this text, and moves to its cursor. Nothing is saved."""
        self.path = self.folder / name
        self.cursor = position_after(marked.partition(CURSOR)[0])
        text = marked.replace(CURSOR, "")
        sent = text.replace("\n", self.line_end)
        if self.path in self.buffers:
            self.change(types.TextDocumentContentChangeWholeDocument(sent))
        else:
            item = types.TextDocumentItem(self.document.uri, "", self.version, sent)
            self.client.text_document_did_open(types.DidOpenTextDocumentParams(item))
        self.buffers[self.path] = text

    def replace(self, old: str, new: str) -> None:
        """Sends only what changes."""
        before, _, after = self.buffers[self.path].partition(old)
        stretch = types.Range(position_after(before), position_after(before + old))
        sent = new.replace("\n", self.line_end)
        self.change(types.TextDocumentContentChangePartial(stretch, sent))
        self.buffers[self.path] = before + new + after

    def change(self, change: types.TextDocumentContentChangeEvent) -> None:
        self.version += 1
        changed = types.VersionedTextDocumentIdentifier(self.version, self.document.uri)
        params = types.DidChangeTextDocumentParams(changed, [change])
        self.client.text_document_did_change(params)

    def close(self, name: str) -> None:
        del self.buffers[self.folder / name]
        closed = types.TextDocumentIdentifier((self.folder / name).as_uri())
        self.client.text_document_did_close(types.DidCloseTextDocumentParams(closed))

    def text(self, path: Path) -> str:
        return self.buffers[path] if path in self.buffers else path.read_text("utf-8")

    def quote(self, location: types.Location) -> str:
        """`FILE:LINE TEXT`, with lines from 1."""
        path, line = path_of(location.uri), location.range.start.line + 1
        return f"{path.name}:{line} {text_in(self.text(path), location.range)}"

    async def diagnostics(self, name: str) -> Sequence[types.Diagnostic]:
        # The server publishes what is due before it answers a request.
        await self.hover()
        return self.client.diagnostics[(self.folder / name).as_uri()]

    async def problems(self, name: str) -> list[tuple[str, str]]:
        """The text that each marks, and its first line."""
        text = self.buffers.get(self.folder / name, "")
        found = await self.diagnostics(name)
        return [(text_in(text, it.range), it.message.split("\n")[0]) for it in found]

    async def completions(self) -> dict[str, types.CompletionItem]:
        params = types.CompletionParams(self.document, self.cursor)
        items = await self.client.text_document_completion_async(params)
        assert isinstance(items, Sequence)
        ranked = sorted(items, key=lambda item: item.sort_text or "")
        return {item.label: item for item in ranked}

    async def hover(self) -> str:
        params = types.HoverParams(self.document, self.cursor)
        hover = await self.client.text_document_hover_async(params)
        if hover is None:
            return ""
        assert isinstance(hover.contents, types.MarkupContent)
        return hover.contents.value

    async def definitions(self) -> list[types.Location]:
        params = types.DefinitionParams(self.document, self.cursor)
        found = await self.client.text_document_definition_async(params)
        assert isinstance(found, Sequence)
        return [it for it in found if isinstance(it, types.Location)]
