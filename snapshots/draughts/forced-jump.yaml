about: A seat that can jump may not step.
rules: draughts
grid: |
  . . . . . .
  . . . . o .
  . . . x . .
  x . . . . .
moves: step[0,3][1,2]
expect:
  outcome: illegal move
  turns: 0
