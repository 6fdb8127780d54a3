about: |
  Pins the rules against these edits.
  terms.length: grid.height if mover == seat(0) else grid.width -> grid.height
  terms.length: grid.height if mover == seat(0) else grid.width -> grid.height if mover == seat(0) else grid.height
rules: hex
grid: |
  .
  .
moves: put[0,0] put[0,1]
