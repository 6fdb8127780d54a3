about: A teleport lands opposite, through the centre of the field, and costs a jump.
rules: robots
grid: |
  @ . . . . . .
  . . . X . . .
  . . . . . . .
moves: T
expect:
  after:
    1:
      player: { at: [6, 2], jumps: 2 }
      robot: { at: [4, 2] }
