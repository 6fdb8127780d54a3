about: >-
  A repair site becomes the archive in the register that ends on it, so a robot that falls later in the round returns
  there.
rules: classic-rally
grid: |
  D1 R O F1
moves: R@80 F1@490 F1@500 L@70 L@90
expect:
  after:
    2:
      robot: { archive: [1, 0] }
    5:
      robot: { at: [1, 0], damage: 2 }
