about: Both robots move 1. The higher card goes first and pushes the other, which then moves from its new cell.
rules: classic-rally
grid: |
  . . F1
  . . .
  . . .
pieces:
  - { kind: robot, at: [0, 0], facing: south }
  - { kind: robot, at: [0, 1], facing: east }
max_turns: 1
moves:
  - [F1@660 L@70 R@80 L@90 R@100, F1@490 L@110 R@120 L@130 R@140]
expect:
  after:
    1:
      robot#0: { at: [0, 1] }
      robot#1: { at: [1, 2] }
