about: Equal tiles merge from the front, and once in a move.
rules: "2048"
grid: |
  2 2 2 .
  4 4 8 .
moves: L
expect:
  outcome: unfinished
  scores: [12]
