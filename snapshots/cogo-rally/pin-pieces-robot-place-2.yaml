about: |
  Pins the rules against this edit.
  pieces.robot.place: random(start where empty) -> random(start or hole where empty)
rules: cogo-rally
grid: |
  1 H S
moves: []
