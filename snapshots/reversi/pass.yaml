about: A seat with no move passes, and the game ends as soon as neither has one.
rules: reversi
grid: |
  O X . .
moves: pass put[2,0]
expect:
  outcome: win
  winner: 1
  turns: 2
  scores: [0, 3]
