about: |
  Pins the rules against this edit.
  actions.open.pick: cover or mine -> cover or mine or blank
rules: minesweeper
grid: |
  _ .
moves: open[1,0]
expect:
  offers:
    1:
      0: { registers: 1, legal: "open[1,0]" }
