about: The player goes round in a ring and then stays, while a robot closes in from far away.
rules: robots
grid: |
  . . . . . . . . . . . . . X
  . . . . . . . . . . . . . .
  . . . . . . . . . . . . . .
  . @ . . . . . . . . . . . .
moves: R UR U UL L DL D DR S
expect:
  outcome: unfinished
  after:
    2:
      player: { at: [3, 2] }
    4:
      player: { at: [2, 0] }
    6:
      player: { at: [0, 1] }
    9:
      player: { at: [1, 3] }
      robot: { at: [4, 3] }
