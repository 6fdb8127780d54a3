about: A ko is not retaken at once.
rules: go
grid: |
  . X O .
  X O . O
  . X O .
  . . . .
moves: put[2,1] put[1,1]
expect:
  outcome: illegal move
  turns: 1
