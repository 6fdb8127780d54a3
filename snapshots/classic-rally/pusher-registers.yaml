about: A pusher for registers 2 and 4 leaves a powered-down robot alone in register 1, and pushes it in register 2.
rules: classic-rally
grid: |
  PR24 . F1
pieces:
  - { kind: robot, at: [0, 0], facing: north, vars: { announced: true } }
max_turns: 2
moves: []
expect:
  after:
    1:
      robot: { at: [0, 0] }
    2:
      robot: { at: [1, 0] }
