about: The walk from a taken home passes through robots, but not through walls or holes.
rules: cogo-rally
grid: |
  S H 0
  W 0 W
  1 0 W
  W 0 0
set: { registers: 1 }
pieces:
  - { kind: robot, at: [2, 3], facing: east, vars: { home: [1, 1] } }
  - { kind: robot, at: [1, 1], facing: east }
  - { kind: robot, at: [1, 2], facing: east }
moves:
  - [F1@90, S@20, S@10]
expect:
  outcome: win
  winner: 0
  after:
    1:
      robot#0: { at: [0, 2], checkpoints: 1 }
