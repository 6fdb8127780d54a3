about: A move 3 gathers two powered-down robots into a line, which a wall then stops.
rules: classic-rally
grid: |
  . . . . . | F1
pieces:
  - { kind: robot, at: [0, 0], facing: east }
  - { kind: robot, at: [2, 0], facing: north, vars: { announced: true } }
  - { kind: robot, at: [4, 0], facing: north, vars: { announced: true } }
max_turns: 1
moves:
  - [F3@790 L@70 R@80 L@90 R@100, "-", "-"]
expect:
  after:
    1:
      robot#0: { at: [2, 0] }
      robot#1: { at: [3, 0] }
      robot#2: { at: [4, 0] }
