about: |
  Pins the rules against these edits.
  grid.edge: block -> wrap
  grid.edge: block -> open
rules: sokoban
grid: |
  @
  *
moves: []
expect:
  offers:
    1:
      0: { registers: 0 }
