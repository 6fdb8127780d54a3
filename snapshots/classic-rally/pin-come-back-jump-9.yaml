about: |
  Pins the rules against this edit.
  phases.come_back[0].do[0].jump: nearest(cell where empty from archive avoiding pit) -> nearest(cell where empty from archive avoiding pit or flag)
rules: classic-rally
grid: |
  .  .  .  .
  .  .  .  .
  .  .  .  .
  .  .  .  F1
  .  .  .  .
pieces:
  - { kind: robot, at: [3, 4], facing: west }
  - { kind: robot, at: null, facing: east, vars: { archive: "[3,4]" } }
moves:
  - [R@280 R@360 B@440 F2@750 F1@620 power_down=yes, "-"]
