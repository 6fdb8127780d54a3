about: A car does not slide across its length.
rules: sliding-cars
grid: |
  A A .
  . . .
moves: slide[0,0][0,1]
expect:
  outcome: illegal move
  turns: 0
