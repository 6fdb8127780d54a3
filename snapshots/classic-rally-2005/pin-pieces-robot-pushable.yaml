about: |
  Pins the rules against this edit.
  pieces.robot.pushable: (default) -> not on(express)
rules: classic-rally-2005
grid: |
  EL
  F1
pieces:
  - { kind: robot, at: [0, 0], facing: south }
  - { kind: robot, at: [0, 1], facing: north }
moves:
  - [F1@550 R@340 F3@820 F3@830 U@50, F1@640 L@290 F1@580 F1@630 F1@590]
max_turns: 1
