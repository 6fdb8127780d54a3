about: So many moves without a capture are a draw. A man that steps on to the far row is crowned.
rules: draughts
grid: |
  . . . . . .
  x . . . . .
  . . . . . o
  . . . . . .
set: { patience: 3 }
moves: step[0,1][1,0] step[5,2][4,3] step[1,0][0,1]
expect:
  outcome: draw
  turns: 3
  after:
    end:
      board: |
        . . . . . .
        X . . . . .
        . . . . . .
        . . . . O .
