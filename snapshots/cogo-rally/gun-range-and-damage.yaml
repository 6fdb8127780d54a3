about: A range of 2 covers the gun's own cell and the next. It does not limit a robot's beam, which always takes 1.
rules: cogo-rally
grid: |
  LR 0 0 0 S
  LR 0 0 0 1
set: { registers: 1, laser_range: 2, laser_damage: 2 }
pieces:
  - { kind: robot, at: [1, 0], facing: north }
  - { kind: robot, at: [2, 1], facing: south }
  - { kind: robot, at: [4, 0], facing: west }
moves:
  - [S, S, S]
expect:
  after:
    1:
      robot#0: { lives: 3 }
      robot#1: { lives: 6 }
