about: |
  Pins the rules against this edit.
  phases.power.for: robot where on_board -> robot
rules: classic-rally-2005
grid: |
  F1
pieces:
  - { kind: robot, at: null, facing: south, vars: { announced: true } }
moves: []
max_turns: 1
