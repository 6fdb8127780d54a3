about: |
  Pins the rules against these edits.
  pieces.robot.vars.damage.min: 0 -> -1
  pieces.robot.vars.damage.min: 0 -> (dropped)
rules: classic-rally-2005
grid: |
  F1 R
pieces:
  - { kind: robot, at: [1, 0], facing: east }
moves: [L@350 U@60 L@290 R@240 R@180]
