about: A cell with no mine round it opens its neighbours, and opening the last clear cell wins.
rules: minesweeper
grid: |
  . . . *
  . . . .
moves: open[0,0] open[3,1]
expect:
  outcome: win
  winner: 0
  turns: 2
  after:
    end:
      board: |
        _ _ 1 *
        _ _ 1 1
