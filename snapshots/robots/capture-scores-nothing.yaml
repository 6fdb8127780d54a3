about: Two robots crash on the turn in which a third catches the player. The crash does not score.
rules: robots
grid: |
  . . . . X
  X @ . . .
  . . . . X
moves: S
expect:
  outcome: lost by capture
  winner: none
  turns: 1
  scores: [0]
