about: |
  Pins the rules against 5 edits, these among them.
  phases.round_limit.if: round >= params.max_rounds -> round == params.max_rounds
  round_end[1]: come_back -> (after round_limit)
  round_end[2]: round_limit -> (before repairs)
rules: classic-rally
grid: |
  F1
rounds_before: 100
pieces:
  - { kind: robot, at: [0, 0], facing: west }
moves: [F2@690 R@260 R@240 F1@610 L@190 power_down=yes]
