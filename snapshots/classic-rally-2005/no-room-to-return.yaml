about: >-
  With its archive taken and no free cell next to it, a robot waits, though a cell further off is free. It returns
  once there is room.
rules: classic-rally-2005
grid: |
  . . . . F1
pieces:
  - { kind: robot, at: [3, 0], facing: north, vars: { archive: [0, 0] } }
  - { kind: robot, at: [0, 0], facing: north }
  - { kind: robot, at: [1, 0], facing: north }
moves:
  - [F1@490 L@70 R@80 L@90 R@100, U@10 U@20 U@30 U@40 U@50, L@110 R@120 L@130 R@140 U@60]
  - ["-", U@10 U@20 U@30 U@40 U@50, L@110 F1@490 L@70 U@60 L@90]
expect:
  after:
    5: { robot#0: { at: none } }
    10: { robot#0: { at: [1, 0], damage: 2 } }
