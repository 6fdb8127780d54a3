about: |
  Pins the rules against these edits.
  phases.come_back[0].for: robot where not on_board and lives > 0 -> robot where not on_board and lives > 1
  phases.come_back[0].do[0].for: cell where empty and near(archive) and not on(pit) -> cell where empty and near(archive) and not on(pit or flag)
rules: classic-rally-2005
grid: |
  F1
pieces:
  - { kind: robot, at: null, facing: west, vars: { archive: "[0,0]", lives: 1 } }
moves: []
