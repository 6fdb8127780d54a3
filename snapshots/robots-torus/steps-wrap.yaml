about: A step over the border comes in on the other side.
rules: robots-torus
grid: |
  @ . . . . . . X
  . . . . . . . .
  . . . . . . . .
moves: UR U
expect:
  outcome: lost by capture
  turns: 2
  after:
    1:
      player: { at: [1, 2] }
      robot: { at: [0, 2] }
    2:
      player: { at: [1, 1] }
