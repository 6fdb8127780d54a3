about: A robot may drive onto a gun or be carried onto one, and the beam starts in the gun's own cell.
rules: cogo-rally
grid: |
  S LU CR LU 1
set: { registers: 2 }
pieces:
  - { kind: robot, at: [0, 0], facing: east }
  - { kind: robot, at: [2, 0], facing: north }
moves:
  - [F1@90 L@90, U@10 U@10]
expect:
  after:
    1:
      robot#0: { at: [1, 0], lives: 5 }
      robot#1: { at: [3, 0], lives: 5 }
    2:
      robot#0: { lives: 4 }
      robot#1: { lives: 4 }
