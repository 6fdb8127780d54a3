about: |
  Pins the rules against this edit.
  pieces.robot.pushable: (default) -> not on(repair)
rules: classic-rally-2005
grid: |
  R
  F1
pieces:
  - { kind: robot, at: [0, 1], facing: north }
  - { kind: robot, at: [0, 0], facing: east }
moves:
  - [F1@660 L@70 F1@610 U@10 L@350, R@200 F3@840 R@100 L@270 F2@720]
max_turns: 1
