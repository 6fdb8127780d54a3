about: Two powered-down robots on belts that face each other do not change places.
rules: classic-rally
grid: |
  BR BL F1
pieces:
  - { kind: robot, at: [0, 0], facing: north, vars: { announced: true } }
  - { kind: robot, at: [1, 0], facing: north, vars: { announced: true } }
max_turns: 1
moves: []
expect:
  after:
    1:
      robot#0: { at: [0, 0] }
      robot#1: { at: [1, 0] }
