about: |
  Pins the rules against this edit.
  pieces.robot.pushable: (default) -> not on(laser)
rules: classic-rally-2005
grid: |
  F1
  LL1
pieces:
  - { kind: robot, at: [0, 1], facing: south }
  - { kind: robot, at: [0, 0], facing: south }
moves:
  - [R@400 F3@810 L@390 L@270 R@160, F2@740 F1@490 L@110 L@210 R@120]
max_turns: 1
