about: >-
  A straight belt does not turn a robot, a left-hand curve turns it left, and a belt that runs against it does not.
rules: classic-rally
grid: |
  F1 .  BD
  BR BR BU
pieces:
  - { kind: robot, at: [0, 1], facing: east, vars: { announced: true } }
max_turns: 3
moves: []
expect:
  after:
    1:
      robot: { at: [1, 1], facing: east }
    2:
      robot: { at: [2, 1], facing: north }
    3:
      robot: { at: [2, 0], facing: north }
