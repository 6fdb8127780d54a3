about: |
  Pins the rules against these edits.
  decision.ask.facing.choices.south: south -> southwest
  decision.ask.facing.choices.south: south -> west
  decision.ask.facing.choices.south: south -> north
rules: classic-rally-2005
grid: |
  F1
pieces:
  - { kind: robot, at: [0, 0], facing: north, vars: { returned: true } }
moves: [R@160 F3@790 F1@500 L@270 L@370 facing=south]
