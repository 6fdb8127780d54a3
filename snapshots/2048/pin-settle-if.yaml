about: |
  Pins the rules against this edit.
  phases.settle.if: (default) -> round == 1
rules: 2048
grid: |
  legend:
    A = tile

  A
  A
rounds_before: 1
moves: D
