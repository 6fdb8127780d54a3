about: Being crowned ends the turn, though the new king could jump.
rules: draughts
grid: |
  . . . . . .
  . . o . o .
  . x . . . .
  . . . . . .
moves: jump[1,2][3,0] step[4,1][5,2] step[3,0][2,1]
expect:
  outcome: unfinished
  turns: 3
  after:
    end:
      board: |
        . . . . . .
        . . X . . .
        . . . . . o
        . . . . . .
