about: |
  Pins the rules against this edit.
  phases.come_back[0].do[0].jump: nearest(cell where empty from archive avoiding pit) -> nearest(cell where empty from archive avoiding pit or belt)
rules: classic-rally
grid: |
  .  .  .  .
  .  .  .  .
  .  .  .  BR
  .  .  .  F1
pieces:
  - { kind: robot, at: [3, 3], facing: west }
  - { kind: robot, at: [1, 2], facing: west, vars: { archive: "[3,3]" } }
moves:
  - [F3@820 L@190 L@210 R@220 F2@700, L@130 R@260 F1@490 F2@750 R@300]
