"""Definitions, references and renaming."""

import re

import pytest
from editor import Editor, edited, path_of, text_in
from games import BOARD, RULES, SCENARIO, at
from lsprotocol import types
from pygls.exceptions import JsonRpcException

VARIANT = """\
extends: pré.yaml
terms: { é: bélier.wool > 1 }
phases: { shear: { if: é } }
turn: { after: { shear: { for: bélier, note: wool 🐑 } } }
"""
PROJECT = {"pré.yaml": RULES, "v.yaml": VARIANT, "a.board": BOARD, "s/a.yaml": SCENARIO}


def open_project(editor: Editor, name: str, marked: str) -> None:
    for other, text in PROJECT.items():
        editor.save(other, text)
    editor.save("unrelated.yaml", RULES)
    editor.type(name, at(PROJECT[name], marked))


async def references(editor: Editor, *, declarations: bool = True) -> list[str]:
    context = types.ReferenceContext(declarations)
    params = types.ReferenceParams(context, editor.document, editor.cursor)
    found = await editor.client.text_document_references_async(params)
    return [editor.quote(location) for location in found or []]


async def rename(editor: Editor, new: str) -> dict[str, str]:
    params = types.RenameParams(editor.document, editor.cursor, new)
    result = await editor.client.text_document_rename_async(params)
    assert result and result.changes
    changes = {path_of(uri): edits for uri, edits in result.changes.items()}
    return {
        path.relative_to(editor.folder).as_posix(): edited(editor.text(path), edits)
        for path, edits in changes.items()
    }


@pytest.mark.parametrize(
    ("name", "marked", "found"),
    [
        ("pré.yaml", "bélier where wo¦olly", ["pré.yaml:13 woolly"]),
        ("v.yaml", "é: bélier.wo¦ol", ["pré.yaml:9 wool"]),
        ("v.yaml", "after: { sh¦ear", ["v.yaml:3 shear", "pré.yaml:20 shear"]),
        ("v.yaml", "phases: { sh¦ear", ["pré.yaml:20 shear"]),
        ("v.yaml", "pré¦.yaml", ["pré.yaml:1 "]),
        ("a.board", "🌳 ¦B", ["a.board:4 B"]),
        ("a.board", "🌳 . S¦U", ["pré.yaml:7 S{dir}"]),
        ("a.board", "pa¦ce", ["pré.yaml:2 pace"]),
        ("s/a.yaml", "[¦R", ["pré.yaml:15 R"]),
        ("s/a.yaml", "game: { be¦lls", ["pré.yaml:3 bells"]),
    ],
)
async def test_definitions(
    editor: Editor, name: str, marked: str, found: list[str]
) -> None:
    open_project(editor, name, marked)
    assert [editor.quote(it) for it in await editor.definitions()] == found


async def test_a_built_in_opens_as_a_file_that_is_served_too(editor: Editor) -> None:
    editor.type(
        "v.yaml", "extends: cogo-rally-oil\nturn: { after: { é: {}, bel¦ts: {} } }"
    )
    location = (await editor.definitions())[-1]
    assert re.fullmatch(r"cogo-rally.yaml:\d+ belts", editor.quote(location))
    copy = path_of(location.uri)
    assert copy.stat().st_mode & 0o222 == 0

    editor.type(copy, at(copy.read_text("utf-8"), "  bel¦ts:"))
    assert await editor.problems(str(copy)) == []
    assert "v.yaml:2 belts" in await references(editor)


async def test_references_reach_every_file_that_shares_the_name(editor: Editor) -> None:
    open_project(editor, "v.yaml", "é: bélier.wo¦ol")
    uses = [
        "a.board:4",
        "pré.yaml:13",
        "pré.yaml:20",
        "pré.yaml:20",
        "a.yaml:8",
        "v.yaml:2",
    ]
    uses = [f"{place} wool" for place in uses]
    assert await references(editor, declarations=False) == uses
    assert sorted(await references(editor)) == sorted([*uses, "pré.yaml:9 wool"])


@pytest.mark.parametrize(
    ("name", "marked", "old", "new"),
    [
        ("s/a.yaml", "bélier: { wo¦ol", "wool", "laine"),
        ("pré.yaml", "bé¦lier:", "bélier", "brebis"),
        ("v.yaml", "after: { sh¦ear", "shear", "tondre"),
        ("a.board", "pa¦ce", "pace", "allure"),
        ("s/a.yaml", "wa¦it", "wait", "rest"),
        ("a.board", "sl¦ope", "slope", "côte"),
    ],
)
async def test_renaming_edits_every_use(
    editor: Editor, name: str, marked: str, old: str, new: str
) -> None:
    open_project(editor, name, marked)
    params = types.PrepareRenameParams(editor.document, editor.cursor)
    stretch = await editor.client.text_document_prepare_rename_async(params)
    assert isinstance(stretch, types.Range) and text_in(PROJECT[name], stretch) == old
    renamed = {
        file: re.sub(rf"(?<!note: )\b{old}\b", new, text)
        for file, text in PROJECT.items()
    }
    changed = {file: text for file, text in renamed.items() if text != PROJECT[file]}
    assert await rename(editor, new) == changed


async def test_renaming_tells_a_variable_from_what_it_hides(editor: Editor) -> None:
    hiding = RULES.replace("hunger", "left").replace("R: east", "R: left")
    editor.type("a.yaml", at(hiding, '"W", vars: { le¦ft'))
    assert await rename(editor, "hunger") == {
        "a.yaml": RULES.replace("R: east", "R: left")
    }


async def test_renaming_reaches_actions_that_an_expression_names(
    editor: Editor,
) -> None:
    asking = RULES + "score: 1 if bélier.can(L or wait) else 0\n"
    editor.type("a.yaml", at(asking, "or wa¦it"))
    assert await rename(editor, "rest") == {"a.yaml": asking.replace("wait", "rest")}


async def test_renaming_reaches_moves_that_are_run_together(editor: Editor) -> None:
    editor.save("s.yaml", "rules: a.yaml\ngrid: 🐏 . . .\nmoves: 2rlR\n")
    editor.type("a.yaml", at(RULES.replace("wait", "Z"), "¦R: east"))
    assert (await rename(editor, "E"))["s.yaml"].endswith("moves: 2ElE\n")
    with pytest.raises(JsonRpcException, match=r"would break s\.yaml"):
        await rename(editor, "right")


@pytest.mark.parametrize(
    ("text", "new", "why"),
    [
        (at(RULES, "{ wo¦ol"), "bells", "has that name already"),
        (at(RULES, "{ wo¦ol"), "east", "has a meaning in these rules already"),
        (at(RULES, "{ wo¦ol"), "two words", "cannot be a name"),
        (at(RULES, "pr¦owl"), "play", "has a meaning in these rules already"),
        (at(RULES, "R: ea¦st"), "orient", "only a name that a rule file declares"),
        (
            "extends: cogo-rally\nscore: li¦ves",
            "hearts",
            "built-in rule set `cogo-rally`",
        ),
    ],
    ids=range(6),
)
async def test_renaming_is_refused(
    editor: Editor, text: str, new: str, why: str
) -> None:
    editor.type("a.yaml", text)
    with pytest.raises(JsonRpcException, match=why):
        await rename(editor, new)
