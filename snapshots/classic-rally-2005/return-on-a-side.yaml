about: >-
  Two robots with one archive fall. The first returns on it, and the second on a side, which comes before a corner.
rules: classic-rally-2005
grid: |
  . O . F1
  . . . .
pieces:
  - { kind: robot, at: [0, 0], facing: north, vars: { archive: [1, 1] } }
  - { kind: robot, at: [2, 0], facing: north, vars: { archive: [1, 1] } }
moves:
  - [F1@490 L@70 R@80 L@90 R@100, F1@500 U@10 U@20 U@30 U@40]
expect:
  after:
    5:
      robot#0: { at: [0, 1] }
      robot#1: { at: [1, 1] }
