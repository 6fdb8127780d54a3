"""The outline, colours and formatting."""

from editor import Editor, edited, text_in
from games import BOARD, RULES, SCENARIO
from lsprotocol import types


async def outline(editor: Editor) -> dict[str, types.DocumentSymbol]:
    params = types.DocumentSymbolParams(editor.document)
    found = await editor.client.text_document_document_symbol_async(params) or []
    return {it.name: it for it in found if isinstance(it, types.DocumentSymbol)}


async def colours(editor: Editor, line: int) -> str:
    """`TEXT/TYPE` for each token on a line, counted from 1."""
    provider = editor.offers.semantic_tokens_provider
    params = types.SemanticTokensParams(editor.document)
    tokens = await editor.client.text_document_semantic_tokens_full_async(params)
    assert provider and tokens
    row, column, found = 0, 0, []
    for index in range(0, len(tokens.data), 5):
        down, along, length, kind, _ = tokens.data[index : index + 5]
        row, column = row + down, along if down else column + along
        ends = [types.Position(row, it) for it in (column, column + length)]
        text = text_in(editor.text(editor.path), types.Range(*ends))
        if row + 1 == line:
            found.append(f"{text}/{provider.legend.token_types[kind]}")
    return " ".join(found)


async def formatting(editor: Editor) -> list[types.TextEdit]:
    params = types.DocumentFormattingParams(
        editor.document, types.FormattingOptions(2, True)
    )
    return list(await editor.client.text_document_formatting_async(params) or [])


async def test_an_outline_has_sections_and_names(editor: Editor) -> None:
    editor.type("a.yaml", RULES.replace("do: play }", "do: play"))
    sections = await outline(editor)
    assert (
        " ".join(sections)
        == "name params vars tiles pieces terms actions turn phases procedures"
    )
    assert [it.name for it in sections["phases"].children or []] == [
        "act",
        "shear",
        "hunt",
    ]
    [ram, _] = sections["pieces"].children or []
    [wool] = ram.children or []
    assert text_in(RULES, wool.range) == "wool: 3"
    assert text_in(RULES, wool.selection_range) == "wool"


async def test_an_outline_has_each_board(editor: Editor) -> None:
    editor.save("pré.yaml", RULES)
    text = BOARD + "\nname: Été\n🐏 🌳\n"
    editor.type("a.board", text)
    boards = await outline(editor)
    assert list(boards) == ["#1", "Été"]
    assert text_in(text, boards["Été"].range) == "name: Été\n🐏 🌳"


async def test_expressions_are_coloured(editor: Editor) -> None:
    editor.type("a.yaml", RULES + "needs: { 🐏: any(bélier where wool > x + 1) }\n")
    assert await colours(editor, 24) == (
        "any/function (/operator bélier/enumMember where/keyword wool/property "
        ">/operator x/variable +/operator 1/number )/operator"
    )
    assert await colours(editor, 16) == "wait/event"


async def test_cells_and_moves_are_coloured(editor: Editor) -> None:
    editor.save("pré.yaml", RULES)
    editor.type("a.board", BOARD)
    assert await colours(editor, 7) == "🌳/type ./comment SU/type ./comment ./comment"
    editor.type("s/a.yaml", SCENARIO)
    assert (
        await colours(editor, 3)
        == "🌳/type 🐏/enumMember ./comment ./comment W/enumMember"
    )
    assert await colours(editor, 5) == "R/event wait/event R/event"


async def test_a_board_is_formatted_and_keeps_its_line_ends(editor: Editor) -> None:
    editor.save("pré.yaml", RULES)
    text = "rules: pré.yaml\n🌳,.,SU // é\nSL,🐏,.\n"
    editor.type("a.board", text)
    tidy = "rules: pré.yaml\n🌳 .  SU  // é\nSL 🐏 .\n"
    assert edited(text, await formatting(editor)) == tidy.replace("\n", editor.line_end)
    editor.type("a.board", tidy)
    assert await formatting(editor) == []


async def test_yaml_and_a_board_with_a_mistake_are_not_formatted(
    editor: Editor,
) -> None:
    editor.type("pré.yaml", RULES)
    assert await formatting(editor) == []
    editor.type("a.board", "rules: pré.yaml\n🌳,.,.\n🐏,Q,.\n")
    assert await formatting(editor) == []
