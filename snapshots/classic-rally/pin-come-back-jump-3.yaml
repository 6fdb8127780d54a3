about: |
  Pins the rules against this edit.
  phases.come_back[0].do[0].jump: nearest(cell where empty from archive avoiding pit) -> nearest(cell where empty from archive avoiding pit or repair)
rules: classic-rally
grid: |
  .  .
  .  R
  F1 .
pieces:
  - { kind: robot, at: null, facing: north, vars: { archive: "[1,2]" } }
  - { kind: robot, at: [1, 2], facing: north }
moves:
  - ["-", B@450 L@290 R@340 R@260 F3@800]
