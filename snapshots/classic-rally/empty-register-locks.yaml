about: >-
  A robot takes 5 damage while it is powered down. Register 5 locks on a random card, and play goes on with four
  cards.
rules: classic-rally
grid: |
  LU1 . F1
pieces:
  - { kind: robot, at: [0, 0], facing: east, vars: { announced: true } }
moves: F1@490 L@70 R@80 L@90
expect:
  outcome: unfinished
  turns: 10
  after:
    5:
      robot: { damage: 5 }
    9:
      robot: { at: [1, 0], facing: north, damage: 5 }
