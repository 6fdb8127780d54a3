about: |
  Pins the rules against these edits.
  actions.open.pick: cover or mine -> cover or mine or clue
  actions.open.else.for: cover linked to at until mines_round > 0 -> cover or clue linked to at until mines_round > 0
rules: minesweeper
grid: |
  . 1
moves: open[0,0]
expect:
  offers:
    1:
      0: { registers: 1, legal: "open[0,0]" }
