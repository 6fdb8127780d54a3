about: |
  Pins the rules against this edit.
  pieces.robot.pushable: (default) -> not on(express)
rules: classic-rally
grid: |
  EL
  F1
pieces:
  - { kind: robot, at: [0, 1], facing: north }
  - { kind: robot, at: [0, 0], facing: west }
moves:
  - [F3@810 R@240 R@140 F1@660 U@10 power_down=yes, B@480 R@300 R@420 F2@720 R@400]
max_turns: 1
