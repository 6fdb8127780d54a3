about: A move 3 pushes two powered-down robots over the edge, the front one first.
rules: classic-rally
grid: |
  F1 . . . . . . . . . . . .
pieces:
  - { kind: robot, at: [9, 0], facing: east }
  - { kind: robot, at: [10, 0], facing: north, vars: { announced: true } }
  - { kind: robot, at: [11, 0], facing: north, vars: { announced: true } }
max_turns: 1
moves:
  - [F3@790 L@70 R@80 L@90 R@100, "-", "-"]
expect:
  after:
    1:
      robot#0: { at: [12, 0] }
      robot#1: { at: none, lives: 2, place_in_queue: 2 }
      robot#2: { at: none, lives: 2, place_in_queue: 1 }
