about: A car does not slide through another.
rules: sliding-cars
grid: |
  A A B . .
  . . B . .
moves: slide[0,0][3,0]
expect:
  outcome: illegal move
  turns: 0
