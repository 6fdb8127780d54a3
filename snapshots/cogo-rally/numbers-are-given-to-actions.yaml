about: >-
  A seat knows its numbers and gives each to an action. Seat 0 saves its high one for the second turn, and gets away
  before seat 1 can shove it.
rules: cogo-rally
grid: |
  0 0 0
  S 0 1
set: { registers: 2 }
pieces:
  - { kind: robot, at: [1, 0], facing: north }
  - { kind: robot, at: [0, 0], facing: north }
moves:
  - [U@5 F1@95, R@50 F1@60]
expect:
  after:
    2:
      robot#0: { at: [1, 1] }
      robot#1: { at: [1, 0] }
