about: >-
  Lasers destroy two robots on their last lives in one volley, as in the base.
rules: classic-rally-2005
grid: |
  LU3 . LU3 F1
pieces:
  - { kind: robot, at: [1, 0], facing: east, vars: { damage: 4, lives: 1 } }
  - { kind: robot, at: [2, 0], facing: north, vars: { damage: 4, lives: 1 } }
moves:
  - [B@430 U@10 U@20 U@30 U@40, L@70 U@50 U@60 L@90 R@80]
expect: { outcome: all destroyed }
