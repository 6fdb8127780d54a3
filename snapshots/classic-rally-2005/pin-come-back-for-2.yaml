about: |
  Pins the rules against this edit.
  phases.come_back[0].do[0].for: cell where empty and near(archive) and not on(pit) -> cell where empty and near(archive) and not on(pit or gear_right)
rules: classic-rally-2005
grid: |
  GR F1
pieces:
  - { kind: robot, at: [0, 0], facing: west }
moves: [L@290 F1@610 R@280 U@10 F2@690]
