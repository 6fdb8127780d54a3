"""Every test that takes an `editor` runs twice: with LF, and with CRLF."""

import asyncio
import os
from collections.abc import AsyncIterator
from pathlib import Path

import pytest
import pytest_asyncio
from editor import Editor
from lsprotocol import types
from pytest_lsp import LanguageClient, client_capabilities, make_test_lsp_client
from wire import BINARY

CLIENTS = {"lf": ("\n", "neovim"), "crlf": ("\r\n", "visual-studio-code")}

Session = tuple[LanguageClient, str, types.ServerCapabilities]


@pytest_asyncio.fixture(scope="session", params=CLIENTS)
async def session(
    request: pytest.FixtureRequest, tmp_path_factory: pytest.TempPathFactory
) -> AsyncIterator[Session]:
    line_end, product = CLIENTS[request.param]
    client = make_test_lsp_client()
    client.feature(types.CLIENT_REGISTER_CAPABILITY)(lambda params: None)
    cache = str(tmp_path_factory.mktemp("cache"))
    await client.start_io(BINARY, "lsp", env={**os.environ, "XDG_CACHE_HOME": cache})
    params = types.InitializeParams(client_capabilities(product))
    result = await client.initialize_session(params)
    yield client, line_end, result.capabilities
    await asyncio.wait_for(client.shutdown_session(), 60)
    await client.stop()  # type: ignore[no-untyped-call]


@pytest_asyncio.fixture
async def editor(session: Session, tmp_path: Path) -> AsyncIterator[Editor]:
    """It has a project folder of its own, whose name a URI must escape."""
    client, line_end, offers = session
    folder = tmp_path / "mes jeux é#1"
    folder.mkdir()
    folders = [types.WorkspaceFolder(folder.as_uri(), folder.name)]

    def tell(event: types.WorkspaceFoldersChangeEvent) -> None:
        params = types.DidChangeWorkspaceFoldersParams(event)
        client.workspace_did_change_workspace_folders(params)

    tell(types.WorkspaceFoldersChangeEvent(added=folders, removed=[]))
    editor = Editor(client, folder, line_end, offers)
    yield editor
    for path in list(editor.buffers):
        editor.close(str(path))
    tell(types.WorkspaceFoldersChangeEvent(added=[], removed=folders))
    assert client.log_messages == []
