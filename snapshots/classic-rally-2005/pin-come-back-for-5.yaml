about: |
  Pins the rules against this edit.
  phases.come_back[0].do[0].for: cell where empty and near(archive) and not on(pit) -> cell where empty and near(archive) and not on(pit or gear_left)
rules: classic-rally-2005
grid: |
  .  .
  .  F1
  .  .
  .  .
  .  .
  .  .
  .  GL
pieces:
  - { kind: robot, at: [1, 5], facing: north, vars: { archive: "[1,6]" } }
moves: [F2@770 F1@620 B@440 R@220 F2@720]
