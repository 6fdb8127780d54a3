"""A small game. Its lines have text outside ASCII before the places that tests ask about."""

RULES = """\
name: pré
params: { pace: 2 }
vars: { bells: 0 }
tiles:
  - grass: { symbol: "." }
  - haie: { symbol: "🌳", blocks: true }
  - slope: { symbol: "S{dir}" }
pieces:
  - bélier: { symbol: "🐏", seat: true, vars: { wool: 3 } }
  - loup: { symbol: "W", vars: { hunger: 0 } }
terms:
  # Whether it may still be shorn.
  woolly: wool > 0
actions:
  - step: { choices: [L: west, R: east], move: choice }
  - wait: { note: "dort 💤" }
turn: [act, shear, hunt]
phases:
  act: { for: bélier, do: play }
  shear: { for: bélier where woolly, set: { wool: wool - 1 } }
  hunt: { for: loup, do: prowl }
procedures:
  prowl: { set: { hunger: hunger + params.pace, bells: bells + 1 } }
"""

BOARD = """\
rules: pré.yaml
set: pace = 1
legend:
  B = slope east + bélier, wool = 1

🌳 B . . W
🌳 . SU . .
"""

SCENARIO = """\
rules: ../pré.yaml
grid: |
  🌳 🐏 . . W
set: { pace: 1 }
moves: [R, wait, R]
expect:
  after:
    1: { bélier: { wool: 2 }, game: { bells: 1 } }
"""


def at(text: str, marked: str) -> str:
    """`text`, with the cursor where it is in `marked`."""
    plain = marked.replace("¦", "")
    assert plain in text
    return text.replace(plain, marked, 1)
