about: |
  Pins the rules against this edit.
  phases.capture.if: with(robot) -> (with(robot)) and round == 1
rules: bsd-robots
grid: |
  @ .
  . +
rounds_before: 14
moves: T
