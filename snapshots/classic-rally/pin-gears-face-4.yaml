about: |
  Pins the rules against this edit.
  phases.gears.face: right if on(gear_right) else left -> right if on(gear_right or repair) else left
rules: classic-rally
grid: |
  GL+R F1
pieces:
  - { kind: robot, at: [1, 0], facing: east }
moves: [B@430 R@160 F2@760 F3@830 F3@800 power_down=yes]
max_turns: 1
