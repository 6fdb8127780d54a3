about: The nearest free cell to a taken archive is found by walking, round walls and pits.
rules: classic-rally
grid: |
  . O . F1
  . | . . .
pieces:
  - { kind: robot, at: [3, 0], facing: north, vars: { archive: [1, 1] } }
  - { kind: robot, at: [1, 1], facing: north, vars: { announced: true } }
moves:
  - [F1@490 L@70 R@80 L@90 R@100, "-"]
expect:
  after:
    5:
      robot#0: { at: [2, 1] }
