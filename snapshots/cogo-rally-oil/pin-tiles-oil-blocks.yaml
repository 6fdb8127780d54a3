about: |
  Pins the rules against this edit.
  tiles.oil.blocks: (default) -> cause == pushed
rules: cogo-rally-oil
grid: |
  1 O
  0 S
  0 0
pieces:
  - { kind: robot, at: [0, 1], facing: east }
  - { kind: robot, at: [1, 2], facing: north }
moves:
  - [F1@41 S S S S, F1@19 S S S S]
max_turns: 1
