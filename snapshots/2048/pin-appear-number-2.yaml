about: |
  Pins the rules against this edit.
  phases.appear.number: 4 if random(1, 10) == 1 else 2 -> 4 if random(1, 9) == 1 else 2
rules: 2048
grid: |
  . .
seed: 9986
moves: L
