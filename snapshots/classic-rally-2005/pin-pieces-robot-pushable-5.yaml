about: |
  Pins the rules against this edit.
  pieces.robot.pushable: (default) -> not on(gear_left)
rules: classic-rally-2005
grid: |
  GL F1
pieces:
  - { kind: robot, at: [1, 0], facing: west }
  - { kind: robot, at: [0, 0], facing: north }
moves:
  - [F1@540 F1@630 R@420 L@190 F2@690, L@310 L@290 F2@730 R@80 F3@840]
max_turns: 1
