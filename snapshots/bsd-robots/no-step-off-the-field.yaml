about: A diagonal step over the border is refused. It does not slide.
rules: bsd-robots
grid: |
  @ . . . +
moves: UR
expect:
  outcome: illegal move
  turns: 0
