about: A robot with 9 damage has all its registers locked. Three beams from three lasers cost it one life.
rules: classic-rally
grid: |
  LR1 .   LL1
  F1  LU1 .
pieces:
  - { kind: robot, at: [1, 0], facing: north, vars: { damage: 9 } }
max_turns: 1
moves:
  - U@10 L@70 R@80 L@90 R@100
expect:
  after:
    1:
      robot: { at: none, facing: south, damage: 10, lives: 2 }
