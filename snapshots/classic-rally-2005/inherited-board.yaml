about: >-
  The cards and the board work as in the base. Belts carry the robot round a curve to a pusher, a gear and a repair
  site, and the round limit ends the game.
rules: classic-rally-2005
grid: |
  . . . . ER ED  .  . F1
  . . . . .  BD  .  . .
  . . . . .  PR2 GR . .
  . . . . .  .   R  . .
set: { max_rounds: 1 }
pieces:
  - { kind: robot, at: [1, 0], facing: east, vars: { damage: 3 } }
moves:
  - F3@790 L@70 F1@490 R@80 L@90
expect:
  outcome: round limit
  after:
    2: { robot: { at: [6, 2], facing: south } }
    5: { robot: { at: [6, 3], damage: 2 } }
