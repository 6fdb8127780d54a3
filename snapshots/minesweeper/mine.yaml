about: Opening a mine loses.
rules: minesweeper
grid: |
  * . * .
moves: open[1,0] open[0,0]
expect:
  outcome: loss
  winner: none
  turns: 2
  scores: [1]
