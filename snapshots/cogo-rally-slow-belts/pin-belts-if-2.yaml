about: |
  Pins the rules against this edit.
  phases.belts.if: register == params.registers -> (register == params.registers) and not sitting_out
rules: cogo-rally-slow-belts
grid: |
  CR S  1
pieces:
  - { kind: robot, at: [0, 0], facing: west, vars: { sitting_out: true } }
moves: [S S S S S]
