about: A man does not step backward.
rules: draughts
grid: |
  . o . .
  . . x .
  . . . .
moves: step[2,1][1,2]
expect:
  outcome: illegal move
  turns: 0
