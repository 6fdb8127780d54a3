about: |
  Pins the rules against this edit.
  phases.come_back[0].do[0].jump: nearest(cell where empty from archive avoiding pit) -> nearest(cell where empty from archive avoiding pit or pusher)
rules: classic-rally
grid: |
  PD1 F1
  .   .
pieces:
  - { kind: robot, at: [0, 1], facing: south }
  - { kind: robot, at: [0, 0], facing: north }
moves:
  - [R@180 R@360 F2@730 L@310 L@210 power_down=yes, L@150 L@130 R@200 R@220 L@390 power_down=yes]
