about: The first built-in level, solved.
rules: sokoban
board: sokoban-steps#1
moves: rRurD
expect:
  outcome: win
  winner: 0
  turns: 5
  scores: [1]
