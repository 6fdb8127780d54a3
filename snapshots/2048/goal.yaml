about: A 2048 wins.
rules: "2048"
grid: |
  1024 .
  1024 .
moves: D
expect:
  outcome: win
  winner: 0
  turns: 1
  scores: [2048]
