about: A line that fills the board still wins, here for the seat that is named first.
rules: tic-tac-toe
grid: |
  X X O
  O X O
  X O .
set: { first: 1 }
moves: put[2,2]
expect:
  outcome: win
  winner: 1
  turns: 1
