about: The robot that a belt takes out of a beam has been hit. The one that a belt brings into it has not.
rules: cogo-rally
grid: |
  LR CD 0  S
  0  0  CU 1
set: { registers: 1 }
pieces:
  - { kind: robot, at: [1, 0], facing: south }
  - { kind: robot, at: [2, 1], facing: north }
moves:
  - [S, S]
expect:
  after:
    1:
      robot#0: { at: [1, 1], lives: 5 }
      robot#1: { at: [2, 0], lives: 6 }
