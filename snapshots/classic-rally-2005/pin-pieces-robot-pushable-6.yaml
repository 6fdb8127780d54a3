about: |
  Pins the rules against this edit.
  pieces.robot.pushable: (default) -> not on(dock)
rules: classic-rally-2005
grid: |
  F1 D1
pieces:
  - { kind: robot, at: [0, 0], facing: east }
  - { kind: robot, at: [1, 0], facing: south }
moves:
  - [F2@740 L@210 L@290 F1@510 L@390, F1@580 R@120 F3@790 U@40 F1@530]
max_turns: 1
