about: |
  Pins the rules against this edit.
  phases.come_back[0].do[0].for: cell where empty and near(archive) and not on(pit) -> cell where empty and near(archive) and not on(pit or express)
rules: classic-rally-2005
grid: |
  .  .  .  .  .  .  .
  .  F1 .  .  .  .  .
  .  .  .  .  .  .  .
  .  .  .  .  .  .  ED
pieces:
  - { kind: robot, at: null, facing: east, vars: { archive: "[6,3]" } }
moves: []
