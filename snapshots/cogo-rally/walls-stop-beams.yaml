about: A wall stops a gun's beam and a robot's.
rules: cogo-rally
grid: |
  LR W S W 0 1
set: { registers: 1 }
pieces:
  - { kind: robot, at: [2, 0], facing: north }
  - { kind: robot, at: [4, 0], facing: west }
moves:
  - [S, S]
expect:
  after:
    1:
      robot#0: { lives: 6 }
