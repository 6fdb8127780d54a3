about: |
  Pins the rules against this edit.
  actions.open.else.for: cover linked to at until mines_round > 0 -> cover or blank linked to at until mines_round > 0
rules: minesweeper
grid: |
  .
  _
  *
moves: open[0,0]
