about: |
  Pins the rules against this edit.
  pieces.robot.pushable: (default) -> not on(gear_right)
rules: classic-rally-2005
grid: |
  F1 GR
pieces:
  - { kind: robot, at: [0, 0], facing: east }
  - { kind: robot, at: [1, 0], facing: north }
moves:
  - [F2@770 L@190 R@100 F1@530 F1@580, R@380 F3@800 L@70 F1@560 R@300]
max_turns: 1
