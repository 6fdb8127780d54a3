about: |
  Pins the rules against this edit.
  phases.gears.face: right if on(gear_right) else left -> right if on(gear_right or express) else left
rules: classic-rally
grid: |
  .  F1
  BR ER+GL
pieces:
  - { kind: robot, at: [0, 0], facing: north }
moves: [B@470 R@260 F3@810 R@300 F2@680 power_down=yes]
max_turns: 1
