about: |
  Pins the rules against these edits.
  phases.finish[0].order: (default) -> highest seat
  tiles.flag.blocks: (default) -> cause == beam
rules: classic-rally
grid: |
  F1
  .
pieces:
  - { kind: robot, at: [0, 1], facing: east, vars: { flags: 1 } }
  - { kind: robot, at: [0, 0], facing: west }
moves:
  - [L@150 L@230 F3@840 F1@600 F3@790 power_down=yes, R@220 F1@540 F2@740 F2@690 B@480 power_down=yes]
