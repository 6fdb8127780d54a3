about: A repair site or a flag removes 1 damage after register 5, and no sooner.
rules: classic-rally
grid: |
  R | F2 | . F1
pieces:
  - { kind: robot, at: [0, 0], facing: north, vars: { damage: 3 } }
  - { kind: robot, at: [1, 0], facing: north, vars: { damage: 3 } }
  - { kind: robot, at: [2, 0], facing: north, vars: { damage: 3 } }
moves:
  - [L@70 R@80 L@90 R@100 L@110, R@120 L@130 R@140 L@150 R@160, L@170 R@180 L@190 R@200 L@210]
expect:
  after:
    4:
      robot#0: { damage: 3 }
    5:
      robot#0: { damage: 2 }
      robot#1: { damage: 2 }
      robot#2: { damage: 3 }
