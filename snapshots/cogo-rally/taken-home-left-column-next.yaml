about: With a wall above the taken home, the left of the two cells in its row is chosen, though it is a gun.
rules: cogo-rally
grid: |
  S  W 0 1
  LL 0 0 0
  0  0 0 0
set: { registers: 1 }
pieces:
  - { kind: robot, at: [3, 2], facing: east, vars: { home: [1, 1] } }
  - { kind: robot, at: [1, 1], facing: south }
moves:
  - [F1@90, S@10]
expect:
  after:
    1:
      robot#0: { at: [0, 1] }
