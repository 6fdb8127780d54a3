about: |
  Pins the rules against this edit.
  phases.come_back[0].do[0].for: cell where empty and near(archive) and not on(pit) -> cell where empty and near(archive) and not on(pit or dock)
rules: classic-rally-2005
grid: |
  .  .  .
  .  F1 .
  .  .  .
  .  .  .
  .  .  .
  .  .  .
  .  .  .
  .  .  D1
pieces:
  - { kind: robot, at: [1, 3], facing: south, vars: { archive: "[2,7]" } }
moves: [L@170 F3@790 R@420 L@350 B@480]
