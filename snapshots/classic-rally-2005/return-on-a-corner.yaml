about: >-
  The archive is taken and pits lie on its four sides, so the robot returns on the first free corner.
rules: classic-rally-2005
grid: |
  O O . F1
  O . O .
  . O . .
pieces:
  - { kind: robot, at: [3, 2], facing: south, vars: { archive: [1, 1] } }
  - { kind: robot, at: [1, 1], facing: north }
moves:
  - [F1@490 L@70 R@80 L@90 R@100, U@10 U@20 U@30 U@40 U@50]
expect:
  after:
    5: { robot#0: { at: [2, 0], damage: 2, lives: 2 } }
