about: |
  Pins the rules against this edit.
  pieces.robot.place: random(start where empty) -> random(start or belt where empty)
rules: cogo-rally
grid: |
  1  CL S
moves: []
