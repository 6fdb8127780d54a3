about: A robot that sits out is shoved, carried and hit, and claims a checkpoint.
rules: cogo-rally
grid: |
  S 0 CR 1 2
set: { registers: 2 }
pieces:
  - { kind: robot, at: [0, 0], facing: east }
  - { kind: robot, at: [1, 0], facing: north, vars: { lives: 2, sitting_out: true } }
moves:
  - [F1@90 S@90, U@10 U@10]
expect:
  after:
    1:
      robot#1: { at: [3, 0], facing: north, checkpoints: 1, lives: 5, sitting_out: true }
