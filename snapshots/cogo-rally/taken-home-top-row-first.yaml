about: Four free cells are next to the taken home. The one in the top row is chosen.
rules: cogo-rally
grid: |
  S 0 0 1
  0 0 0 0
  0 0 0 0
set: { registers: 1 }
pieces:
  - { kind: robot, at: [3, 2], facing: east, vars: { home: [1, 1] } }
  - { kind: robot, at: [1, 1], facing: south }
moves:
  - [F1@90, S@10]
expect:
  after:
    1:
      robot#0: { at: [1, 0], facing: east }
