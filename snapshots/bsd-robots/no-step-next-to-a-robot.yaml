about: A step to a cell that touches a robot, even at a corner, is refused and costs no turn.
rules: bsd-robots
grid: |
  @ . .
  . . +
moves: R
expect:
  outcome: illegal move
  turns: 0
