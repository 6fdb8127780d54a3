about: Staying gains a life, up to the maximum.
rules: cogo-rally
grid: |
  S 1
set: { registers: 3 }
pieces:
  - { kind: robot, at: [0, 0], facing: north, vars: { lives: 4 } }
moves: 3S
expect:
  after:
    1:
      robot: { lives: 5 }
    2:
      robot: { lives: 6 }
    3:
      robot: { lives: 6 }
