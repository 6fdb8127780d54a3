about: |
  Pins the rules against this edit.
  phases.crash.if: (default) -> round == 1
rules: bsd-robots
grid: |
  . . .
  . . .
vars: { level: 2 }
rounds_before: 1
pieces:
  - { kind: robot, at: [2, 1] }
  - { kind: robot, at: [2, 0] }
moves: S
