about: A piece that can jump again goes on, and a seat with no move has lost.
rules: draughts
grid: |
  . . . . . .
  . . . . . .
  . . . o . .
  . . . . . .
  . o . . . .
  x . . . . .
moves: jump[0,5][2,3] jump[2,3][4,1]
expect:
  outcome: win
  winner: 0
  turns: 2
