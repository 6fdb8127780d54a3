about: The winner of a merge would have to swap, so it stays, and so does its rival.
rules: cogo-rally-belt-priority
grid: |
  CR CR CL S 1
set: { registers: 1 }
pieces:
  - { kind: robot, at: [0, 0], facing: north }
  - { kind: robot, at: [1, 0], facing: north }
  - { kind: robot, at: [2, 0], facing: north }
moves:
  - [S@10, S@50, S@90]
expect:
  after:
    1:
      robot#0: { at: [0, 0] }
      robot#1: { at: [1, 0] }
      robot#2: { at: [2, 0] }
