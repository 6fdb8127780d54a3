about: A belt carries a powered-down robot onto a right-hand curve, which turns it right.
rules: classic-rally
grid: |
  BR BD F1
  .  .  .
pieces:
  - { kind: robot, at: [0, 0], facing: west, vars: { announced: true } }
max_turns: 1
moves: []
expect:
  after:
    1:
      robot: { at: [1, 0], facing: north }
