about: |
  Pins the rules against this edit.
  phases.appear.number: 4 if random(1, 10) == 1 else 2 -> 4 if random(1, 11) == 1 else 2
rules: 2048
seed: 2388
moves: []
