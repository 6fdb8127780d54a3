about: |
  Pins the rules against these edits.
  pieces.robot.pushable: (default) -> not on(repair)
  tiles.repair.shared: (default) -> true
rules: classic-rally
grid: |
  F1
  R
pieces:
  - { kind: robot, at: [0, 0], facing: south }
  - { kind: robot, at: [0, 1], facing: west }
moves:
  - [F2@780 F2@750 R@360 F2@760 L@310 power_down=yes, F1@630 R@220 F2@700 R@100 L@70 power_down=yes]
max_turns: 1
