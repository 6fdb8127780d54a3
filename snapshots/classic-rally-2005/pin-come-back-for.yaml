about: |
  Pins the rules against this edit.
  phases.come_back[0].do[0].for: cell where empty and near(archive) and not on(pit) -> cell where empty and near(archive) and not on(pit or laser)
rules: classic-rally-2005
grid: |
  F1 LL1
pieces:
  - { kind: robot, at: [1, 0], facing: south }
moves: [R@100 L@390 F3@830 L@310 L@70]
