about: A robot that is wrecked on the turn of a teleport scores the two jumps left, plus one.
rules: robots
grid: |
  @ X # . .
moves: T
expect:
  outcome: win
  scores: [3]
