about: On equal numbers seat 0 still moves first, so it is the one that is shoved back.
rules: cogo-rally-low-first
grid: |
  S 0 0 1
set: { registers: 1 }
pieces:
  - { kind: robot, at: [0, 0], facing: east }
  - { kind: robot, at: [2, 0], facing: west }
moves:
  - [F1@50, F1@50]
expect:
  after:
    1:
      robot#0: { at: [0, 0] }
      robot#1: { at: [1, 0] }
