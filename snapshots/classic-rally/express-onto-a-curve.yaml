about: An express belt brings a powered-down robot onto a normal curve, which turns it and then carries it on.
rules: classic-rally
grid: |
  F1 .  .
  .  ER BD
  .  .  .
pieces:
  - { kind: robot, at: [1, 1], facing: north, vars: { announced: true } }
max_turns: 1
moves: []
expect:
  after:
    1:
      robot: { at: [2, 2], facing: east }
