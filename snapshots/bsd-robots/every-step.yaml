about: The player goes round in a ring and then stays, while a robot closes in from far away.
rules: bsd-robots
grid: |
  . . . . . . . . . . . . . +
  . . . . . . . . . . . . . .
  . . . . . . . . . . . . . .
  . @ . . . . . . . . . . . .
moves: R UR U UL L DL D DR S
expect:
  outcome: unfinished
  after:
    4:
      player: { at: [2, 0] }
    9:
      player: { at: [1, 3] }
      robot: { at: [4, 3] }
