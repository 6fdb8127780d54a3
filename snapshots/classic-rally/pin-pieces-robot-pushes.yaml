about: |
  Pins the rules against 4 edits, these among them.
  pieces.robot.pushes: unlimited -> 5
  pieces.robot.pushes: unlimited -> 3
  tiles.flag.shared: (default) -> true
rules: classic-rally
grid: |
  .  F1 .  .  .  .  .
pieces:
  - { kind: robot, at: [0, 0], facing: east }
  - { kind: robot, at: [1, 0], facing: east }
  - { kind: robot, at: [2, 0], facing: east }
  - { kind: robot, at: [3, 0], facing: north }
  - { kind: robot, at: [4, 0], facing: east }
  - { kind: robot, at: [5, 0], facing: east }
  - { kind: robot, at: [6, 0], facing: east }
moves:
  - - F3@790 L@330 F2@760 F2@700 F1@570 power_down=yes
    - B@440 R@400 F2@730 U@50 F1@630
    - R@380 F1@590 U@10 L@150 F2@770 power_down=yes
    - L@90 R@280 F1@540 B@470 L@310 power_down=yes
    - F1@520 U@20 L@270 F1@510 F2@720
    - F2@740 U@60 F3@810 U@30 R@300
    - R@200 F1@620 R@160 L@390 F3@800
max_turns: 1
