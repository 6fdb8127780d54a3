about: A robot on the floor holds up the whole queue behind it.
rules: cogo-rally
grid: |
  CR CR S 0 1
set: { registers: 1 }
pieces:
  - { kind: robot, at: [0, 0], facing: north }
  - { kind: robot, at: [1, 0], facing: north }
  - { kind: robot, at: [2, 0], facing: north }
moves:
  - [S, S, S]
expect:
  after:
    1:
      robot#0: { at: [0, 0] }
      robot#1: { at: [1, 0] }
      robot#2: { at: [2, 0] }
