about: A stone may not leave its own group without a liberty.
rules: go
grid: |
  . X O
  O O .
  . . .
moves: put[0,0]
expect:
  outcome: illegal move
  turns: 0
