about: |
  Pins the rules against 6 edits, these among them.
  phases.come_back[0].for: robot where not on_board and lives > 0 -> robot where not on_board
  phases.come_back[0].for: robot where not on_board and lives > 0 -> robot where not on_board and lives >= 0
  phases.come_back[0].for: robot where not on_board and lives > 0 -> robot where not on_board and lives > -1
rules: classic-rally-2005
grid: |
  .  .  .  .  .  .  .
  .  F1 .  .  .  .  .
pieces:
  - { kind: robot, at: null, facing: south, vars: { archive: "[6,1]", lives: 0 } }
  - { kind: robot, at: [6, 1], facing: east }
moves:
  - ["-", B@430 F2@760 U@30 L@170 F2@700]
