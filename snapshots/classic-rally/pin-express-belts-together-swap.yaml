about: |
  Pins the rules against this edit.
  phases.express_belts.together.swap: stay -> pass
rules: classic-rally
grid: |
  F1 .
  ER EL
pieces:
  - { kind: robot, at: [0, 1], facing: north }
  - { kind: robot, at: [1, 1], facing: west }
moves:
  - [R@140 F1@650 F3@810 F2@690 F1@630 power_down=yes, R@80 F1@570 R@180 U@20 L@290]
max_turns: 1
