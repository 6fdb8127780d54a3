about: Staying is guarded too.
rules: bsd-robots
grid: |
  . @ . +
moves: S S
expect:
  outcome: illegal move
  turns: 1
