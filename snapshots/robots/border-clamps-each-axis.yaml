about: A diagonal step into the border slides along it, and a straight one stays.
rules: robots
grid: |
  @ . . . . . . X
  . . . . . . . .
  . . . . . . . .
moves: UR U
expect:
  after:
    1:
      player: { at: [1, 0] }
    2:
      player: { at: [1, 0] }
