about: |
  Pins the rules against this edit.
  grid.neighbours: 8 -> hex
rules: minesweeper
grid: |
  * .
  . .
moves: open[1,1]
