about: The robot that a belt takes out of a beam escapes. The one that a belt brings into it is hit.
rules: cogo-rally-belts-first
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
      robot#0: { at: [1, 1], lives: 6 }
      robot#1: { at: [2, 0], lives: 5 }
