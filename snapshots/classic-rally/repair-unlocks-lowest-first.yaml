about: Registers 4 and 5 are locked. A repair frees register 4, while register 5 keeps its move 1.
rules: classic-rally
grid: |
  . R . F1
pieces:
  - { kind: robot, at: [0, 0], facing: east, vars: { damage: 6 } }
moves:
  - U@10 U@20 U@30 U@40 F1@490
  - L@70 R@80 L@90 R@100
expect:
  after:
    5:
      robot: { at: [1, 0], damage: 5 }
    9:
      robot: { at: [1, 0], facing: east }
    10:
      robot: { at: [2, 0] }
