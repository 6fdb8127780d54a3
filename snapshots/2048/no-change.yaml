about: A move must change something.
rules: "2048"
grid: |
  2 4
  8 .
moves: U
expect:
  outcome: illegal move
  turns: 0
