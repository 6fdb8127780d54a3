about: A robot that backs up shoves the one behind it.
rules: cogo-rally
grid: |
  S 0 0 1
set: { registers: 1 }
pieces:
  - { kind: robot, at: [0, 0], facing: west }
  - { kind: robot, at: [1, 0], facing: north }
moves:
  - [B@90, S@10]
expect:
  after:
    1:
      robot#0: { at: [1, 0], facing: west }
      robot#1: { at: [2, 0], facing: north }
