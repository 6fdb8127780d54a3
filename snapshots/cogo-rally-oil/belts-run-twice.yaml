about: Belts carry a robot two cells a turn.
rules: cogo-rally-oil
grid: |
  CR CR CR S 1
set: { registers: 1 }
pieces:
  - { kind: robot, at: [0, 0], facing: north }
moves: S
expect:
  after:
    1:
      robot: { at: [2, 0] }
