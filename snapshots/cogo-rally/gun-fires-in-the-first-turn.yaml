about: A gun fires from the very first turn.
rules: cogo-rally
grid: |
  LR S 1
set: { registers: 2 }
moves: R L
expect:
  after:
    1:
      robot: { lives: 5 }
    2:
      robot: { lives: 4 }
