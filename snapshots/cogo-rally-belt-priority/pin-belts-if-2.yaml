about: |
  Pins the rules against this edit.
  phases.belts.if: (default) -> round == 1
rules: cogo-rally-belt-priority
grid: |
  CD S  1
rounds_before: 1
pieces:
  - { kind: robot, at: [0, 0], facing: north }
moves: [S S S S S]
max_turns: 1
