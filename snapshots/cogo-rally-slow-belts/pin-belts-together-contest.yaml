about: |
  Pins the rules against this edit.
  phases.belts.together.contest: stay -> first
rules: cogo-rally-slow-belts
grid: |
  CL CL CL 0  0
  0  CU 0  0  0
  0  0  0  S  1
pieces:
  - { kind: robot, at: [0, 1], facing: west }
  - { kind: robot, at: [3, 2], facing: east }
  - { kind: robot, at: [2, 0], facing: south }
  - { kind: robot, at: [2, 1], facing: west }
moves:
  - - F3@7 F3@75 F1@7 F2@34 B@46
    - F3@17 L@19 L@16 F1@92 B@74
    - S@53 F3@95 B@58 U@87 U@16
    - S@10 F2@62 F2@6 R@48 F1@57
