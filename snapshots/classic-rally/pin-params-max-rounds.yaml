about: |
  Pins the rules against these edits.
  params.max_rounds: 100 -> 99
  phases.round_limit.if: round >= params.max_rounds -> round >= (params.max_rounds - 1)
  phases.round_limit.if: round >= params.max_rounds -> turn >= params.max_rounds
rules: classic-rally
grid: |
  F1
rounds_before: 98
pieces:
  - { kind: robot, at: [0, 0], facing: east }
moves: [F2@770 R@260 L@310 F3@800 F2@720 power_down=yes]
