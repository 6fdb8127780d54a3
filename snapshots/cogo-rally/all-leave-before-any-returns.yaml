about: Two robots are knocked out on each other's homes. Both leave first, so both get home.
rules: cogo-rally
grid: |
  LU LU S 1
set: { registers: 1 }
pieces:
  - { kind: robot, at: [0, 0], facing: north, vars: { lives: 1, home: [1, 0] } }
  - { kind: robot, at: [1, 0], facing: north, vars: { lives: 1, home: [0, 0] } }
  - { kind: robot, at: [2, 0], facing: north }
moves:
  - [U@30, U@20, S@10]
expect:
  after:
    1:
      robot#0: { at: [1, 0], lives: 3 }
      robot#1: { at: [0, 0], lives: 3 }
