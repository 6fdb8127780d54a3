about: |
  Pins the rules against 4 edits, these among them.
  phases.repairs.if: (default) -> not powered_down
  phases.repairs.if: (default) -> round == 1
  phases.repairs.if: (default) -> not announced
rules: classic-rally
grid: |
  | R    LL1   .
  | F1   .     BU
  | .    .   | D1
  +----+-----+----+
moves: [F1@500 L@390 F1@550 F2@690 F2@670 power_down=yes]
