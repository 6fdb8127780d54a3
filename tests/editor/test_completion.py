"""What is offered at each sort of place, and what is not."""

import pytest
from editor import Editor, edited
from games import BOARD, RULES, SCENARIO, at
from lsprotocol import types


def phase(step: str) -> str:
    """The rules, with an unfinished step in the middle of them."""
    return RULES.replace("  hunt: { for: loup, do: prowl }", f"  hunt:{step}")


VARIANT = "extends: pré.yaml # 🐏\n"

# The file, what must be offered, and what must not.
IN_RULES = {
    "top": (RULES + "¦", "score best decision", "tiles move moves"),
    "empty file": ("¦", "extends tiles rules moves", "move"),
    "tile": (at(RULES, '"🌳", ¦blocks'), "entering look blocks", "symbol seat"),
    "verb": (
        phase(" { for: bélier, ¦"),
        "move set do if",
        "for steps legal leaves first",
    ),
    "option": (phase(" { for: bélier, move: east, ¦ }"), "steps cause", "jump hit"),
    "block": (phase("\n    for: bélier\n    mo¦\n    if: woolly"), "move", "if for"),
    "first key": (phase("\n    ¦\n    for: bélier"), "move order", "for"),
    "item": (phase("\n    - ¦"), "for prowl remove", "wool"),
    "action": (RULES.replace('💤"', '💤", ¦'), "legal pick", "move"),
    "word": (
        phase(" { for: bélier, move: east, together: { swap: ¦"),
        "stay pass",
        "first",
    ),
    "cause": (
        phase(" { for: bélier, move: east, cause: ¦ }"),
        "own carried",
        "wool not",
    ),
    "edge": (RULES + "grid: { edge: ¦", "wrap clamp haie", "loup"),
    "flag": (at(RULES, '"🐏", seat: ¦true'), "true false", "wool"),
    "phase": (at(RULES, "turn: [act, ¦shear"), "hunt prowl play", "wool loup"),
    "set": (phase(" { note: 🐺, for: ¦"), "bélier haie cell", "wool count"),
    "spawn": (phase(" { spawn: ¦ }"), "loup", "haie cell"),
    "paint": (phase(" { for: bélier, paint: ¦ }"), "haie", "loup"),
    "tiles": (phase(" { for: bélier where on(haie or ¦"), "slope", "loup wool"),
    "pieces": (phase(" { for: bélier where with(¦"), "loup", "haie"),
    "of": (phase(" { if: bélier.x < sum(x of ¦"), "loup cell", "bells"),
    "avoiding": (phase(" { for: loup, move: toward(bélier avoiding ¦"), "haie", "loup"),
    "subject": (
        phase(" { for: bélier, if: ¦"),
        "wool woolly bells params.pace x facing on count random north not",
        "hunger heading choice haie act outer",
    ),
    "other subject": (phase(" { for: loup, if: bélier.x > ¦"), "hunger", "wool woolly"),
    "no subject": (phase(" { if: bélier.x > ¦"), "bells turn count", "x wool on self"),
    "in a set": (phase(" { if: any(bélier where ¦"), "wool woolly x", "hunger"),
    "narrowed": (
        RULES.replace("blocks: true", "blocks: is(loup) and ¦"),
        "hunger heading",
        "wool random",
    ),
    "fixed": (
        RULES.replace("pace: 2", "pace: 2, é: ¦"),
        "params.pace grid.width",
        "bells turn",
    ),
    "dot": (phase(" { if: bélier.¦"), "wool woolly x on", "hunger bells count north"),
    "dot of a cell": (phase(" { if: (bélier + east).¦"), "x empty on", "wool facing"),
    "parameter": (phase(" { if: bélier.x > params.¦"), "pace", "x"),
    "keyword": (phase(" { for: bélier ¦"), "where or beside", "wool"),
    "order": (phase(" { for: bélier, order: ¦"), "highest lowest", "wool"),
    "assigned": (phase(" { for: bélier, set: { ¦"), "wool bells", "hunger x woolly"),
    "quoted": (phase(' { note: 🐺, for: bélier, if: "min(x, wo¦'), "wool", "hunger"),
    "two mistakes": (
        phase(" { for: bélier, if: ¦").replace("true }", "tru"),
        "wool",
        "hunger",
    ),
    "broken beyond": (
        phase(" { for: bélier, if: ¦") + "grid: 3\n",
        "wool count",
        "act",
    ),
    "note": (phase(" { note: 🐺 ¦ }"), "", "wool for"),
    "comment": (RULES + "# 🐺 ¦", "", "score"),
    "base": ("name: 🐏\nextends: ¦", "robots pré.yaml", "a.yaml robots-example"),
    "inherited": (VARIANT + "phases: { é: {}, ¦", "act hunt", "prowl"),
    "edit": (VARIANT + "turn: { ¦", "after instead_of", "tiles"),
    "anchor": (VARIANT + "turn: { after: { ¦", "act shear", "for"),
    "added test": (
        VARIANT + "phases: { hunt: { if: { and: bélier.x > ¦",
        "hunger",
        "wool",
    ),
    "walk's cell": (phase(" { for: loup linked to ¦"), "bélier", "where"),
    "directions": (
        phase(" { for: bélier, if: any(cell along ¦"),
        "diagonal north",
        "piece",
    ),
    "actions": (phase(" { if: bélier.can(¦"), "wait step L", "wool"),
    "turns": (
        "extends: go # é\nscore: ¦",
        "mover rival can area",
        "viewer to direction",
    ),
    "no turns": (RULES + "score: ¦", "seat wool", "mover viewer"),
    "neighbours": (RULES + "grid: { neighbours: ¦", "hex 8", "wool"),
    "side": (RULES.replace('symbol: "W"', "sides: [🐺, ¦]"), "symbol", "bells"),
    "built-in base": ("extends: cogo-rally\nscore: ¦", "lives", "wool"),
}

IN_SCENARIOS = {
    "key": (SCENARIO + "¦", "seed max_turns", "moves tiles"),
    "action": (SCENARIO.replace("wait, R]", "¦"), "L R wait", "step act"),
    "in a text": (SCENARIO.replace("[R, wait, R]", "R 2¦"), "L R wait", "seed"),
    "parameter": (at(SCENARIO, "{ ¦pace"), "pace", "bells"),
    "kind": (SCENARIO + "pieces: [{ kind: ¦", "loup", "haie"),
    "variable": (at(SCENARIO, "bélier: { ¦wool"), "wool at", "bells"),
    "outcome": (SCENARIO + "  outcome: ¦", "unfinished", "wool"),
    "symbol": (at(SCENARIO, "🌳 🐏 ¦."), "🌳 SU W", "R"),
    "answer": (
        "rules: classic-rally # é\nmoves: [F1 power_down=¦",
        "yes no",
        "north F1",
    ),
    "legal pick": (
        "rules: tic-tac-toe # é\nmoves: put[0,0] put[1,1] ¦",
        "put[2,2]",
        "put[1,1]",
    ),
    "in a cell": (
        "rules: reversi # é\nmoves:\n  - put[3,2]\n  - put[¦]",
        "put[2,2]",
        "put put[0,0]",
    ),
    "card": ("rules: classic-rally # é\nmoves: [U@¦", "10 60", "70"),
}

IN_BOARDS = {
    "symbol": (at(BOARD, "🌳 . S¦U"), "🌳 🐏 . SU SL B", "rules wool"),
    "key": (BOARD.replace("set: pace = 1", "se¦"), "set legend", "wool"),
    "rules": ("name: 🐏\nrules: ¦", "robots pré.yaml", "W"),
    "parameter": (BOARD.replace("pace = 1", "¦"), "pace", "W"),
    "legend": (
        BOARD.replace("B = slope east + bélier, wool = 1", "🐑 = ¦"),
        "slope loup",
        "W",
    ),
    "variable": (at(BOARD, "bélier, ¦wool"), "wool", "loup"),
}

CASES = [
    pytest.param(name, *case, id=f"{name} {title}")
    for name, cases in [
        ("a.yaml", IN_RULES),
        ("s/a.yaml", IN_SCENARIOS),
        ("a.board", IN_BOARDS),
    ]
    for title, case in cases.items()
]


@pytest.mark.parametrize(("name", "text", "offered", "withheld"), CASES)
async def test_it_offers_what_fits(
    editor: Editor, name: str, text: str, offered: str, withheld: str
) -> None:
    editor.save("pré.yaml", RULES)
    editor.type(name, text)
    labels = set(await editor.completions())
    assert set(offered.split()) - labels == set()
    assert set(withheld.split()) & labels == set()


async def test_the_wanted_type_comes_first(editor: Editor) -> None:
    editor.type("a.yaml", phase(" { for: bélier, move: ¦ }"))
    offered = await editor.completions()
    labels = list(offered)
    assert max(map(labels.index, ["north", "forward", "toward"])) < labels.index("wool")
    assert offered["wool"].detail == "variable of a piece: a number"


@pytest.mark.parametrize(
    ("name", "typed", "label", "result"),
    [
        ("a.yaml", phase(" { note: 🐺, for: bé¦l }"), "bélier", "🐺, for: bélier }"),
        ("a.yaml", phase(" { note: 🐺, f¦ }"), "for", "🐺, for:  }"),
        ("a.yaml", phase(" { note: 🐺, f¦: loup }"), "for", "🐺, for: loup }"),
        ("a.yaml", RULES + "best: { aim: most s¦ }", "most score", "aim: most score }"),
        ("a.yaml", "name: 🐏\nextends: cogo-r¦", "cogo-rally", "extends: cogo-rally"),
        ("a.board", BOARD.replace("SU", "S¦"), "SL", "🌳 . SL . ."),
        ("s/a.yaml", SCENARIO.replace("wait", "2wa¦"), "wait", "[R, 2wait, R]"),
        (
            "a.yaml",
            "rules: go # é\nmoves: put[1,¦] pass",
            "put[1,2]",
            ": put[1,2] pass",
        ),
    ],
    ids=range(8),
)
async def test_it_replaces_what_is_typed(
    editor: Editor, name: str, typed: str, label: str, result: str
) -> None:
    editor.save("pré.yaml", RULES)
    editor.type(name, typed)
    edit = (await editor.completions())[label].text_edit
    assert isinstance(edit, types.TextEdit)
    assert result in edited(editor.text(editor.path), [edit])
