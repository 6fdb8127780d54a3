about: >-
  Two robots with one archive fall in turn. The first to fall returns on it and the second beside it, whatever their
  seats.
rules: classic-rally
grid: |
  . . . F1
pieces:
  - { kind: robot, at: [2, 0], facing: north, vars: { archive: [1, 0] } }
  - { kind: robot, at: [0, 0], facing: north, vars: { archive: [1, 0] } }
moves:
  - [F1@490 L@70 R@80 L@90 R@100, F1@660 L@110 R@120 L@130 R@140]
expect:
  after:
    4:
      robot#0: { at: none }
    5:
      robot#0: { at: [0, 0], damage: 2, lives: 2 }
      robot#1: { at: [1, 0], damage: 2, lives: 2 }
