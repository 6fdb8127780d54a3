about: The belts stand still until the round's last turn.
rules: cogo-rally-slow-belts
grid: |
  CR CD S
  0  0  1
set: { registers: 2 }
pieces:
  - { kind: robot, at: [0, 0], facing: north }
moves: S S
expect:
  after:
    1:
      robot: { at: [0, 0] }
    2:
      robot: { at: [1, 0] }
