about: Two pushers aim at one cell. The upper acts first, so its robot is then pushed aside by the other's.
rules: classic-rally
grid: |
  F1  PD1 .
  PR1 .   .
  .   .   .
pieces:
  - { kind: robot, at: [0, 1], facing: north, vars: { announced: true } }
  - { kind: robot, at: [1, 0], facing: north, vars: { announced: true } }
max_turns: 1
moves: []
expect:
  after:
    1:
      robot#0: { at: [1, 1] }
      robot#1: { at: [2, 1] }
