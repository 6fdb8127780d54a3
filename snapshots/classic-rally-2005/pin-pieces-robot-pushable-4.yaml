about: |
  Pins the rules against this edit.
  pieces.robot.pushable: (default) -> not on(pusher)
rules: classic-rally-2005
grid: |
  PL1
  F1
  .
pieces:
  - { kind: robot, at: [0, 2], facing: north }
  - { kind: robot, at: [0, 1], facing: west }
moves:
  - [F3@830 F3@820 R@300 F1@520 R@360, U@50 R@320 L@230 L@130 L@250]
max_turns: 1
