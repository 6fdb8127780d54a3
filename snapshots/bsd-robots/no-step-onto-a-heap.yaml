about: A step onto a heap is refused.
rules: bsd-robots
grid: |
  @ * . . +
moves: R
expect:
  outcome: illegal move
  turns: 0
