about: Driving off the board is falling into a hole.
rules: cogo-rally
grid: |
  0 S 1
set: { registers: 2 }
moves: L F2
expect:
  after:
    2:
      robot: { at: [1, 0], facing: west, lives: 3 }
