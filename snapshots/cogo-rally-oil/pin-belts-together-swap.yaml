about: |
  Pins the rules against 6 edits, these among them.
  phases.belts.together.swap: stay -> pass
  phases.belts.if: (default) -> round == 1
  phases.belts.if: (default) -> register == 1
rules: cogo-rally-oil
grid: |
  0  0  0  0
  CR CR H  CR
  CU 0  LU 0
  CU 0  CD CL
  CU 1  CD S
  CU 2  CD 3
  2  O  CU O
seed: 9189
set: { registers: 3 }
rounds_before: 1
pieces:
  - { kind: robot, at: [1, 4], facing: west, vars: { checkpoints: 2 } }
  - { kind: robot, at: [2, 3], facing: south, vars: { checkpoints: 2, home: "[2,4]", sitting_out: true } }
  - kind: robot
    at: [1, 3]
    facing: north
    vars: { checkpoints: 1, home: "[3,3]", lives: 1, sitting_out: true, sprints: 4 }
  - { kind: robot, at: [1, 5], facing: south, vars: { home: "[1,2]", lives: 2, sitting_out: true } }
  - { kind: robot, at: [0, 4], facing: east, vars: { home: "[3,6]" } }
moves:
  - [F3@88 F3@30 U@56, R@8 U@5 F1@7, R@2 F2@51 L@27, S@57 F1@87 F1@18, U@34 U@36 U@26]
  - [L@38 R@54 U@22, R@34 U@73 R@41, L@56 R@12 B@77, F3@32 F1@97 F1@28, F1@84 L@71 F3@80]
