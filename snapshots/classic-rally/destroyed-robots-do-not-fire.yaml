about: A robot drives into a pit while it faces another, which takes no damage from it.
rules: classic-rally
grid: |
  . O . F1
pieces:
  - { kind: robot, at: [0, 0], facing: east }
  - { kind: robot, at: [2, 0], facing: north, vars: { announced: true } }
max_turns: 2
moves:
  - [F1@490 L@70 R@80 L@90 R@100, "-"]
expect:
  after:
    2:
      robot#0: { at: none, facing: east }
      robot#1: { damage: 0 }
