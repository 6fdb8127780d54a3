about: A robot that sits out shields the one behind it, and can be knocked out again.
rules: cogo-rally
grid: |
  S 0 0 0 1
set: { registers: 2 }
pieces:
  - { kind: robot, at: [0, 0], facing: east }
  - { kind: robot, at: [1, 0], facing: north, vars: { lives: 1, sitting_out: true, home: [3, 0] } }
  - { kind: robot, at: [2, 0], facing: north }
moves:
  - [S L, S S, S S]
expect:
  after:
    1:
      robot#1: { at: [3, 0], lives: 3, sitting_out: true }
      robot#2: { lives: 6 }
