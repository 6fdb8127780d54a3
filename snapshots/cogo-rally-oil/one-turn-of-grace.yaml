about: The guns hold their fire in the game's first turn.
rules: cogo-rally-oil
grid: |
  LR S 1
set: { registers: 2 }
moves: R L
expect:
  after:
    1:
      robot: { lives: 6 }
    2:
      robot: { lives: 5 }
