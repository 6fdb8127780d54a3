about: |
  Pins the rules against this edit.
  phases.repairs.for: robot where on(flag or repair) -> robot where on(flag or repair or gear_right)
rules: classic-rally
grid: |
  BR .
  .  .
  .  GR
  F1 .
pieces:
  - { kind: robot, at: [1, 3], facing: north }
  - { kind: robot, at: [0, 3], facing: north }
moves:
  - [F1@610 L@210 L@310 R@220 L@410, F3@830 B@480 U@10 R@240 B@470]
