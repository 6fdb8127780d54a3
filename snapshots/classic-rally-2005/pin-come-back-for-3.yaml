about: |
  Pins the rules against this edit.
  phases.come_back[0].do[0].for: cell where empty and near(archive) and not on(pit) -> cell where empty and near(archive) and not on(pit or pusher)
rules: classic-rally-2005
grid: |
  PR1 F1
pieces:
  - { kind: robot, at: [0, 0], facing: west }
moves: [F1@660 R@380 F2@770 F1@620 U@40]
