about: A robot whose belt leads into a wall stays put.
rules: cogo-rally
grid: |
  CR W S 1
set: { registers: 1 }
pieces:
  - { kind: robot, at: [0, 0], facing: north }
moves: S
expect:
  after:
    1:
      robot: { at: [0, 0] }
