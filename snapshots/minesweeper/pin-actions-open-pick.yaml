about: |
  Pins the rules against 4 edits, these among them.
  actions.open.pick: cover or mine -> cover or mine or blast
  terms.mines_round: count(mine beside at) -> count(mine or blast beside at)
  actions.open.else.for: cover linked to at until mines_round > 0 -> cover or blast linked to at until mines_round > 0
rules: minesweeper
grid: |
  ! .
moves: open[1,0]
expect:
  offers:
    1:
      0: { registers: 1, legal: "open[1,0]" }
