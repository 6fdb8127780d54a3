about: |
  Pins the rules against this edit.
  phases.power.for: robot where on_board -> robot
rules: classic-rally
grid: |
  F1
pieces:
  - { kind: robot, at: null, facing: west, vars: { announced: true } }
moves: []
max_turns: 1
