about: |
  Pins the rules against this edit.
  phases.wreck.if: (default) -> not powered_down
rules: classic-rally
grid: |
  .  F1 .
  .  .  LL2
pieces:
  - { kind: robot, at: [0, 1], facing: south, vars: { announced: true } }
moves: []
