about: With no board drawn, the mines are laid at random.
rules: minesweeper
set: { width: 4, height: 3, mines: 5 }
moves: []
expect:
  outcome: unfinished
  turns: 0
