"""What hover tells."""

import re

import pytest
from editor import REPOSITORY, Editor
from games import BOARD, RULES, SCENARIO, at

VARIANT = """\
extends: pré.yaml
terms: { é: bélier.woolly }
phases: { shear: { for: bélier, if: é } }
"""

TOLD = [
    (
        "a.yaml",
        at(RULES, "bélier where woolly, set: { wo¦ol"),
        "`wool`: variable of a piece, a number",
    ),
    ("a.yaml", at(RULES, "bélier where wo¦olly"), "`woolly`: term, true or false"),
    (
        "a.yaml",
        at(RULES, "  wo¦olly:"),
        "# Whether it may still be shorn.\nwoolly: wool > 0",
    ),
    ("a.yaml", at(RULES, "params.pa¦ce"), "`pace`: parameter, a number"),
    ("a.yaml", at(RULES, "R: ea¦st"), "`east`: a direction"),
    ("a.yaml", at(RULES, "do: pr¦owl"), "prowl: { set: { hunger"),
    ("a.yaml", at(RULES, "bélier, do: pl¦ay"), "`play`: Runs the action"),
    ("a.yaml", at(RULES, '"🐏", se¦at'), "Default: `false`"),
    (
        "a.yaml",
        RULES.replace("move: choice", "move: choice, st¦eps: 2"),
        "takes up to N steps",
    ),
    ("a.yaml", RULES + "score: count(bélier bes¦ide at)", "Its neighbours"),
    ("a.yaml", RULES + "score: bélier.x + count(pi¦ece)", "The pieces of every kind"),
    ("s/a.yaml", SCENARIO + "  tu¦rns: 3", "The number of turns played"),
    ("v.yaml", at(VARIANT, "bélier.wool¦ly"), "from `pré.yaml`"),
    ("v.yaml", at(VARIANT, "{ sh¦ear"), "shear: { for: bélier where woolly, set:"),
    (
        "v.yaml",
        at(VARIANT, "{ f¦or"),
        "`pré.yaml`:\n\n```yaml\nfor: bélier where woolly\n",
    ),
    (
        "v.yaml",
        "extends: cogo-rally\nturn: { after: { bel¦ts: {} } }",
        "move: belt.dir",
    ),
    ("a.board", at(BOARD, "🌳 . S¦U"), "Cell `[2, 1]`: `slope north`"),
    ("a.board", at(BOARD, "🌳 ¦B"), "Cell `[1, 0]`: `slope east + bélier, wool = 1`"),
    ("a.board", at(BOARD, "🌳 ¦B").replace("SU", "Q"), "Cell `[1, 0]`: `slope east"),
    ("a.board", at(BOARD, "🌳 ¦B .").replace("B .", "B |."), "east wall"),
    ("a.board", "rules: sokoban\n#####\n#@¦$.#\n#####\n", "Cell `[2, 1]`: `box`"),
    ("a.board", at(BOARD, "le¦gend"), "Starts a legend"),
    ("s/a.yaml", at(SCENARIO, "🌳 🐏 . . ¦W"), "Cell `[4, 0]`: `loup`"),
    ("s/a.yaml", at(SCENARIO, "gr¦id"), "In place of `board`"),
]


@pytest.mark.parametrize(("name", "text", "told"), TOLD, ids=range(len(TOLD)))
async def test_it_tells(editor: Editor, name: str, text: str, told: str) -> None:
    editor.save("pré.yaml", RULES)
    editor.type(name, text)
    assert told in await editor.hover()


@pytest.mark.parametrize(
    ("moves", "number", "column"),
    [
        ("[¦R, wait, R]", 1, 2),
        ("[R, wa¦it, R]", 2, 2),
        ("[R, wait, ¦R]", 3, 3),
        ("R ¦R L", 2, 3),
        ("2¦R L", 2, 3),
        ("R; R; L¦", 3, 2),
    ],
)
async def test_it_draws_the_board_after_a_round(
    editor: Editor, moves: str, number: int, column: int
) -> None:
    editor.save("pré.yaml", RULES)
    editor.type("s/a.yaml", SCENARIO.replace("[R, wait, R]", moves))
    told = await editor.hover()
    assert told.startswith(f"After round {number}\n")
    [row] = [
        line.split() for line in told.split("\n") if line.split()[:2] == ["0", "🌳"]
    ]
    assert ["🐏" in cell for cell in row[1:]].index(True) == column
    assert f"wool {4 - number} -> {3 - number}" in told


async def test_a_round_has_all_of_its_turns_and_seats(editor: Editor) -> None:
    rounds = "moves:\n  - [5L, 5R]\n  - [5L, ¦5R]\n  - [5L, 5R]\n"
    editor.type(
        "a.yaml", f"rules: cogo-rally # é\nset: {{ robots: 2 }}\ngrid: S S 1\n{rounds}"
    )
    told = await editor.hover()
    assert told.startswith("After round 2\n")
    assert told.count("plays") == 10


async def test_an_illegal_move_is_explained(editor: Editor) -> None:
    editor.save("pré.yaml", RULES.replace("move: choice", "move: choice, legal: x < 2"))
    editor.type("s/a.yaml", at(SCENARIO, "wait, ¦R"))
    told = await editor.hover()
    assert told.startswith("Round 3 has an illegal move") and "x < 2" in told


@pytest.mark.parametrize(
    ("text", "subject"),
    [
        (at(RULES, '"🌳", blo¦cks'), "`blocks`"),
        (at(RULES, "woolly, se¦t"), "`set: { NAME: VALUE }`"),
        (RULES + "score: bélier.x + co¦unt(loup)", "`count(SET)`"),
        (RULES + "score: bélier.x + tu¦rn", "`turn`, `round`"),
    ],
    ids=["key", "verb", "function", "name"],
)
async def test_reference_text_is_the_manuals(
    editor: Editor, text: str, subject: str
) -> None:
    manual = (REPOSITORY / "docs/rules.md").read_text("utf-8").split("\n")
    row = next(line for line in manual if line.startswith(f"| {subject}"))
    meaning = re.sub(r"\[(.*?)\]\(.*?\)", r"\1", row.split("|")[-2].strip())
    editor.type("a.yaml", text)
    assert meaning in await editor.hover()


async def test_an_authors_text_stays_text(editor: Editor) -> None:
    editor.type("a.yaml", at(RULES, "wa¦it").replace("dort", "``` ![x](y)"))
    assert '````yaml\nwait: { note: "``` ![x](y) 💤" }\n````' in await editor.hover()
