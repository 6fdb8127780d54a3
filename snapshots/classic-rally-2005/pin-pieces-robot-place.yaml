about: |
  Pins the rules against this edit.
  pieces.robot.place: random(dock where number == count(robot) + 1) -> random(dock or laser where number == count(robot) + 1)
rules: classic-rally-2005
grid: |
  F1 D1 LL1
seed: 4264
moves: []
