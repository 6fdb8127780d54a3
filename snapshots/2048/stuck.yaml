about: The game ends when no move is left.
rules: "2048"
grid: |
  64 .
  16 32
moves: R
expect:
  outcome: stuck
  turns: 1
