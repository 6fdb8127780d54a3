about: >-
  A robot with 9 damage starts a move 3 over two pits that lie in a triple beam. It loses one life, then and for the
  rest of the round.
rules: classic-rally
grid: |
  . O O LL3 F1
pieces:
  - { kind: robot, at: [0, 0], facing: east, vars: { damage: 9 } }
moves:
  - F3@790 L@70 R@80 L@90 R@100
expect:
  turns: 5
  after:
    1:
      robot: { at: none, lives: 2 }
    5:
      robot: { at: [0, 0], lives: 2, damage: 2 }
