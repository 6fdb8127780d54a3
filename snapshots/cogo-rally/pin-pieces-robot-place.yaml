about: |
  Pins the rules against this edit.
  pieces.robot.place: random(start where empty) -> random(start or wall where empty)
rules: cogo-rally
grid: |
  W 1 S
moves: []
