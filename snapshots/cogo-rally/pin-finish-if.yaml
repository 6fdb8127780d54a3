about: |
  Pins the rules against 5 edits, these among them.
  phases.finish.if: (default) -> not sitting_out
  phases.finish.if: (default) -> register != 2
  phases.finish.if: (default) -> round == 1
rules: cogo-rally
grid: |
  S  W  2
  2  LL LL
  1  CR LR
seed: 8930
pieces:
  - { kind: robot, at: [0, 2], facing: east }
  - { kind: robot, at: [0, 1], facing: west }
moves:
  - [S@54 U@11 F1@80 S@22 R@80, B@91 B@29 F2@69 F3@94 L@53]
  - [L@60 L@32 F1@5 L@70 F3@1, L@75 F1@39 F2@20 R@22 L@34]
