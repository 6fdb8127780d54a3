about: |
  Pins the rules against these edits.
  phases.belts.if: (default) -> register == 1
  phases.belts.if: (default) -> register != 2
rules: cogo-rally-belt-priority
grid: |
  1  CR
  0  S
pieces:
  - { kind: robot, at: [1, 1], facing: north }
moves: [U@80 B@84 S S S]
max_turns: 2
