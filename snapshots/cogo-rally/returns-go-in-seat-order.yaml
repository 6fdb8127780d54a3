about: Two robots with one home are knocked out together. The lower seat gets it, whatever their numbers.
rules: cogo-rally
grid: |
  LU LU 0 0 S 1
set: { registers: 1 }
pieces:
  - { kind: robot, at: [0, 0], facing: north, vars: { lives: 1, home: [3, 0] } }
  - { kind: robot, at: [1, 0], facing: north, vars: { lives: 1, home: [3, 0] } }
  - { kind: robot, at: [4, 0], facing: north }
moves:
  - [U@10, U@90, S@50]
expect:
  after:
    1:
      robot#0: { at: [3, 0] }
      robot#1: { at: [2, 0] }
