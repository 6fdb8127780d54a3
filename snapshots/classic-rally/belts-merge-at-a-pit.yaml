about: Two powered-down robots that are bound for one cell stay put, even if it is a pit.
rules: classic-rally
grid: |
  BR O BL F1
pieces:
  - { kind: robot, at: [0, 0], facing: north, vars: { announced: true } }
  - { kind: robot, at: [2, 0], facing: north, vars: { announced: true } }
max_turns: 1
moves: []
expect:
  after:
    1:
      robot#0: { at: [0, 0], lives: 3 }
      robot#1: { at: [2, 0], lives: 3 }
