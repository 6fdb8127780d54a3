about: |
  Pins the rules against 23 edits, these among them.
  turn[3]: knockouts -> (after finish)
  turn[3]: knockouts -> (after checkpoints)
  turn[4]: checkpoints -> (before lasers)
rules: cogo-rally-belts-first
grid: |
  H  LD CL CL CL
  0  0  0  0  CL
  0  W  0  0  0
  0  W  LL S  0
  1  W  0  0  1
seed: 6995
pieces:
  - { kind: robot, at: [2, 4], facing: west }
  - { kind: robot, at: [3, 0], facing: west }
moves:
  - [L@42 F1@43 U@90 F2@51 U@80, F3@76 B@90 L@1 B@31 U@30]
  - [S@23 F2@37 L@51 F2@15 S@90, S@60 R@44 F3@46 R@25 F2@62]
