about: Two powered-down robots are bound for one cell, so neither moves.
rules: classic-rally
grid: |
  BR . BL F1
pieces:
  - { kind: robot, at: [0, 0], facing: north, vars: { announced: true } }
  - { kind: robot, at: [2, 0], facing: north, vars: { announced: true } }
max_turns: 1
moves: []
expect:
  after:
    1:
      robot#0: { at: [0, 0] }
      robot#1: { at: [2, 0] }
