about: |
  Pins the rules against these edits.
  phases.come_back[0].do[1].if: on_board -> (dropped)
  phases.come_back[1].if: every(robot is on_board or lives == 0) -> every(robot is on_board or lives >= 0)
  phases.come_back[1].if: every(robot is on_board or lives == 0) -> (dropped)
rules: classic-rally
grid: |
  .  O  F1
pieces:
  - { kind: robot, at: [2, 0], facing: south, vars: { archive: "[1,0]" } }
moves: [F1@660 R@300 F2@730 L@90 B@430]
max_turns: 5
