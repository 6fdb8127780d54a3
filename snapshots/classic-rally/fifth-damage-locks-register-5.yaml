about: >-
  The robot ends the first round with 5 damage. In the second it programs four cards, and register 5 plays its move 1
  again.
rules: classic-rally
grid: |
  . LU1 . F1
pieces:
  - { kind: robot, at: [0, 0], facing: east, vars: { damage: 4 } }
moves:
  - U@10 U@20 U@30 U@40 F1@490
  - U@10 U@20 U@30 U@40
expect:
  after:
    5:
      robot: { at: [1, 0], damage: 5 }
    9:
      robot: { at: [1, 0], damage: 9 }
    10:
      robot: { at: [2, 0], damage: 9 }
