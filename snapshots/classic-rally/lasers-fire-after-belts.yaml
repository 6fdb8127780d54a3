about: The robot that a belt takes out of a beam escapes, and the one that a belt brings into it is hit.
rules: classic-rally
grid: |
  LR1 BD .  F1
  .   .  BU .
pieces:
  - { kind: robot, at: [1, 0], facing: north, vars: { announced: true } }
  - { kind: robot, at: [2, 1], facing: north, vars: { announced: true } }
max_turns: 1
moves: []
expect:
  after:
    1:
      robot#0: { at: [1, 1], damage: 0 }
      robot#1: { at: [2, 0], damage: 1 }
