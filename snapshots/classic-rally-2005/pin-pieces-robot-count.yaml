about: |
  Pins the rules against 18 edits, these among them.
  pieces.robot.count: params.robots -> params.robots - 1
  pieces.robot.count: params.robots -> params.robots + 1
  pieces.robot.place: random(dock where number == count(robot) + 1) -> random(dock or flag where number == count(robot) + 1)
rules: classic-rally-2005
grid: |
  F1 D2 D1
moves: []
