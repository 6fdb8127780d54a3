about: |
  Pins the rules against these edits.
  pieces.robot.pushable: (default) -> not on(gun)
  tiles.gun.shared: (default) -> true
rules: cogo-rally
grid: |
  S  LU
  0  1
pieces:
  - { kind: robot, at: [1, 1], facing: north }
  - { kind: robot, at: [1, 0], facing: east }
moves:
  - [F3@68 S S S S, S S S S S]
