about: A scenario's own robots need no starts, and each one's home is the cell that it began on.
rules: cogo-rally
grid: |
  S CR LU 1
pieces:
  - { kind: robot, at: [1, 0], facing: north }
  - { kind: robot, at: [2, 0], facing: north }
  - { kind: robot, at: [3, 0], facing: north }
moves: []
expect:
  after:
    start:
      robot#0: { home: [1, 0] }
      robot#1: { home: [2, 0] }
      robot#2: { home: [3, 0], checkpoints: 0 }
