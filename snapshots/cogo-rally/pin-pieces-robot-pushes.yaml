about: |
  Pins the rules against 8 edits, these among them.
  pieces.robot.pushes: unlimited -> 5
  pieces.robot.pushes: unlimited -> 3
  tiles.checkpoint.blocks: (default) -> cause == pushed
rules: cogo-rally
grid: |
  1 0 0 S 0 0 0
pieces:
  - { kind: robot, at: [4, 0], facing: east }
  - { kind: robot, at: [0, 0], facing: south }
  - { kind: robot, at: [1, 0], facing: south }
  - { kind: robot, at: [2, 0], facing: east }
  - { kind: robot, at: [3, 0], facing: east }
  - { kind: robot, at: [5, 0], facing: east }
  - { kind: robot, at: [6, 0], facing: west }
moves:
  - [S S S S S, S S S S S, S S S S S, S S S S S, S S S S S, S S S S S, F2@37 S S S S]
