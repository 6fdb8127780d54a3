about: |
  Pins the rules against this edit.
  phases.come_back[0].do[0].jump: nearest(cell where empty from archive avoiding pit) -> nearest(cell where empty from archive avoiding pit or express)
rules: classic-rally
grid: |
  EL .
  R  F1
pieces:
  - { kind: robot, at: [0, 0], facing: south }
  - { kind: robot, at: [0, 1], facing: east }
moves:
  - [F1@560 F1@630 L@130 F1@590 B@460 power_down=yes, F2@740 F1@570 R@280 F3@790 F2@710]
