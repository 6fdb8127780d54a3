about: |
  Pins the rules against these edits.
  phases.belts.if: register == params.registers -> (register == params.registers) and round == 1
  phases.belts.if: register == params.registers -> turn == params.registers
rules: cogo-rally-slow-belts
grid: |
  1  CL S
rounds_before: 1
pieces:
  - { kind: robot, at: [1, 0], facing: north }
moves: [R@46 U@71 L@8 F3@96 B@79]
