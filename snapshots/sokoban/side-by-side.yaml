about: The second built-in level, solved with counts in the moves.
rules: sokoban
board: sokoban-steps#2
moves: ud2r2u3ldld3r
expect:
  outcome: win
  turns: 15
  scores: [2]
