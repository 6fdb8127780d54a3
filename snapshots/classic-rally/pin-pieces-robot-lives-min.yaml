about: |
  Pins the rules against these edits.
  pieces.robot.vars.lives.min: 0 -> -1
  pieces.robot.vars.lives.min: 0 -> (dropped)
rules: classic-rally
grid: |
  F1
pieces:
  - { kind: robot, at: [0, 0], facing: north, vars: { lives: 0 } }
moves: [F2@680 F1@600 R@280 L@210 F3@810]
