about: |
  Pins the rules against this edit.
  tiles.oil.blocks: (default) -> cause == beam
rules: cogo-rally-oil
grid: |
  1
  O
  S
pieces:
  - { kind: robot, at: [0, 0], facing: north }
  - { kind: robot, at: [0, 2], facing: east }
moves:
  - [B@35 S S S S, S S S S S]
max_turns: 1
