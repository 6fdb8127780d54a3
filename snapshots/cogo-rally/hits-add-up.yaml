about: Two guns take a life each.
rules: cogo-rally
grid: |
  LR S LL 1
set: { registers: 1 }
moves: S
expect:
  after:
    1:
      robot: { lives: 4 }
