about: |
  Pins the rules against this edit.
  pieces.robot.pushable: (default) -> not on(belt)
rules: classic-rally-2005
grid: |
  F1 BR
pieces:
  - { kind: robot, at: [1, 0], facing: west }
  - { kind: robot, at: [0, 0], facing: east }
moves:
  - [B@430 R@180 B@440 F3@790 R@420, F1@500 B@460 F2@690 L@110 U@50]
max_turns: 1
