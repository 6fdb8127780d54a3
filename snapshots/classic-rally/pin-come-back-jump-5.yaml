about: |
  Pins the rules against this edit.
  phases.come_back[0].do[0].jump: nearest(cell where empty from archive avoiding pit) -> nearest(cell where empty from archive avoiding pit or gear_right)
rules: classic-rally
grid: |
  .  .  .
  .  .  .
  .  F1 GR
  .  .  .
pieces:
  - { kind: robot, at: [1, 3], facing: north }
  - { kind: robot, at: null, facing: south, vars: { archive: "[2,3]" } }
moves:
  - [R@260 F1@660 U@40 F1@630 B@450, "-"]
