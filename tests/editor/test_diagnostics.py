"""Errors as one types, and their quick fixes."""

import asyncio
import json

import pytest
from editor import Editor, edited, path_of, text_in
from games import BOARD, RULES, SCENARIO
from lsprotocol import types
from wire import BINARY


async def test_they_follow_unsaved_edits(editor: Editor) -> None:
    editor.type("pré.yaml", RULES)
    assert await editor.problems("pré.yaml") == []
    editor.replace("blocks: true", "blocks: vrai")
    assert await editor.problems("pré.yaml") == [("vrai", "`vrai` means nothing here")]
    editor.replace("vrai }\n", "true }\n\n")
    assert await editor.problems("pré.yaml") == []


async def test_they_come_with_no_request(editor: Editor) -> None:
    editor.type("a.yaml", "extends: robots\nscore: vrai\n")
    published = editor.client.wait_for_notification("textDocument/publishDiagnostics")
    assert len((await asyncio.wait_for(published, 60)).diagnostics) == 1


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "a.yaml",
            RULES.replace("blocks: true", "blocs: true").replace("> 0", "> west"),
        ),
        ("a.yaml", RULES.replace("shear, hunt]", "shear]")),
        ("a.yaml", RULES.replace("blocks: true }", "blocks: true")),
        ("a.board", BOARD.replace("SU", "SX")),
        ("s/a.yaml", SCENARIO.replace("wait", "wiat")),
        ("a.yaml", "extends: pré.yaml\nbogus: é\n"),
        ("a.yaml", "extend: robots\n"),
    ],
    ids=["errors", "warnings", "syntax", "board", "scenario", "stray key", "no base"],
)
async def test_they_are_those_of_check(editor: Editor, name: str, text: str) -> None:
    editor.save("pré.yaml", RULES)
    editor.save(name, text)
    command = [BINARY, "check", str(editor.folder / name), "--format", "json"]
    check = await asyncio.create_subprocess_exec(
        *command, stdout=asyncio.subprocess.PIPE
    )
    expected = json.loads((await check.communicate())[0])["diagnostics"]
    editor.type(name, text)
    found = await editor.diagnostics(name)
    assert len(found) == len(expected) > 0
    for mine, theirs in zip(found, expected, strict=True):
        assert mine.message.split("\nhelp: ") == [theirs["message"], *theirs["hints"]]
        assert mine.severity == {"error": 1, "warning": 2}[theirs["severity"]]
        start = mine.range.start
        before = text_in(text, types.Range(types.Position(start.line, 0), start))
        assert (start.line + 1, len(before) + 1) == (theirs["line"], theirs["column"])


async def test_editing_a_base_checks_what_uses_it(editor: Editor) -> None:
    editor.save("pré.yaml", RULES)
    editor.type("v.yaml", "extends: pré.yaml\nscore: bélier.wool\n")
    editor.type("a.board", BOARD)
    editor.type("s/a.yaml", SCENARIO)
    users = ["v.yaml", "a.board", "s/a.yaml"]
    assert [await editor.problems(name) for name in users] == [[], [], []]

    editor.type("pré.yaml", RULES.replace("wool", "fleece"))
    for name in users:
        assert [marked for marked, _ in await editor.problems(name)] == ["wool"], name

    editor.close("pré.yaml")
    assert [await editor.problems(name) for name in users] == [[], [], []]


async def test_a_mistake_in_a_base_shows_where_it_is_named(editor: Editor) -> None:
    editor.save("pré.yaml", RULES.replace("blocks: true", "blocks: vrai"))
    editor.type("a.board", BOARD)
    message = "in pré.yaml:6: `vrai` means nothing here"
    assert await editor.problems("a.board") == [("pré.yaml", message)]
    [note] = (await editor.diagnostics("a.board"))[0].related_information or []
    assert editor.quote(note.location) == "pré.yaml:6 vrai"

    editor.save("pré.yaml", RULES)
    event = types.FileEvent(note.location.uri, types.FileChangeType.Changed)
    editor.client.workspace_did_change_watched_files(
        types.DidChangeWatchedFilesParams([event])
    )
    assert await editor.problems("a.board") == []


async def test_closing_a_file_clears_them(editor: Editor) -> None:
    editor.type("a.yaml", "extends: robots\nscore: vrai\n")
    assert await editor.problems("a.yaml") != []
    editor.close("a.yaml")
    assert await editor.problems("a.yaml") == []


async def test_a_board_with_no_rules_takes_those_of_its_user(editor: Editor) -> None:
    editor.save("pré.yaml", RULES + "board: boards/a.board\n")
    editor.type("boards/a.board", "🐏 . .\n🌳 Q .\n")
    assert await editor.problems("boards/a.board") == [("Q", "unknown symbol `Q`")]
    editor.type("boards/a.board", "parts:\n  floor.board at [0, 0]\n")
    editor.type("boards/floor.board", "🐏 . .\n🌳 Q .\n")
    assert await editor.problems("boards/floor.board") == [("Q", "unknown symbol `Q`")]
    editor.type("boards/b.board", "🐏 . .\n")
    [(_, message)] = await editor.problems("boards/b.board")
    assert message == "this board does not say which rules it is for"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "ci.yml",
            "name: CI\non: [push]\njobs:\n  test:\n    steps:\n      - run: é¦\n",
        ),
        ("ci.yml", "name: CI\non: [push\njobs: {¦\n"),
        ("buildspec.yml", "version: 0.2\nphases:\n  build: { ¦commands: [make] }\n"),
        (".yamllint.yaml", "extends: def¦ault\n"),
        ("lint.yaml", "extends: default\nrules:\n  ¦line-length: disable\n"),
        ("play.yaml", "- hosts: all\n  vars: { ¦a: !vault x }\n"),
        ("package.json", '{ "name": "é", "scripts": { ¦ } }'),
        ("notes.txt", "Buy é¦ggs\n"),
    ],
)
async def test_other_tools_files_are_left_alone(
    editor: Editor, name: str, text: str
) -> None:
    editor.type(name, text)
    assert await editor.problems(name) == []
    assert await editor.hover() == ""
    assert await editor.completions() == {}


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("a.yaml", "bélier where woolly", "bélier where woollly"),
        ("a.yaml", '"🌳", blocks', '"🌳", blocs'),
        ("a.yaml", '"🌳", blocks', '"🌳", "blocs"'),
        ("a.yaml", "do: prowl", "do: prwol"),
        ("a.yaml", "bélier, do: play", "bélier, do: plya"),
        ("a.yaml", "params.pace", "pace"),
        ("a.board", "pré.yaml", "pre.yaml"),
        ("a.board", "set:", "sett:"),
        ("a.board", "+ bélier", "+ belier"),
        ("a.board", "🌳 . SU", "🌳 . SUU"),
        ("s/a.yaml", "R, wait", "R, 1wiat"),
        ("s/a.yaml", "bélier: { wool", "bélier: { wol"),
    ],
)
async def test_did_you_mean_is_a_quick_fix(
    editor: Editor, name: str, right: str, wrong: str
) -> None:
    editor.save("pré.yaml", RULES)
    sound = {"a.yaml": RULES, "a.board": BOARD, "s/a.yaml": SCENARIO}[name]
    text = sound.replace(right, wrong)
    editor.type(name, text)
    problem = (await editor.diagnostics(name))[0]
    context = types.CodeActionContext([problem])
    params = types.CodeActionParams(editor.document, problem.range, context)
    [action, *_] = await editor.client.text_document_code_action_async(params) or []
    assert isinstance(action, types.CodeAction) and action.edit and action.edit.changes
    [(uri, edits)] = action.edit.changes.items()
    assert path_of(uri) == editor.path
    mended = edited(text, edits)
    assert mended.replace('"blocks"', "blocks").replace("1wait", "wait") == sound
