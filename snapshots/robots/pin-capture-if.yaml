about: |
  Pins the rules against this edit.
  phases.capture.if: with(robot) -> (with(robot)) and round == 1
rules: robots
grid: |
  X @
rounds_before: 1
moves: S
