about: A laser does 1 damage a beam to the nearest robot only, which may stand on the laser itself.
rules: classic-rally
grid: |
  LR2 . F1
pieces:
  - { kind: robot, at: [0, 0], facing: north, vars: { announced: true } }
  - { kind: robot, at: [1, 0], facing: north, vars: { announced: true } }
max_turns: 1
moves: []
expect:
  after:
    1:
      robot#0: { damage: 2 }
      robot#1: { damage: 0 }
