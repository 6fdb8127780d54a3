about: Gears turn a robot a quarter, after belts and pushers have moved it.
rules: classic-rally
grid: |
  BR PR1 GR GL F1
pieces:
  - { kind: robot, at: [0, 0], facing: north, vars: { announced: true } }
  - { kind: robot, at: [3, 0], facing: north, vars: { announced: true } }
max_turns: 1
moves: []
expect:
  after:
    1:
      robot#0: { at: [2, 0], facing: east }
      robot#1: { at: [3, 0], facing: west }
