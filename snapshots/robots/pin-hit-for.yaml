about: |
  Pins the rules against this edit.
  phases.hit.for: player -> player or robot
rules: robots
grid: |
  @  .
  .  #+X
moves: S
