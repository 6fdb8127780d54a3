about: |
  Pins the rules against this edit.
  tiles.oil.shared: (default) -> true
rules: cogo-rally-oil
grid: |
  S 1 O
pieces:
  - { kind: robot, at: [0, 0], facing: east }
  - { kind: robot, at: [2, 0], facing: east }
moves:
  - [F2@87 S S S S, S S S S S]
