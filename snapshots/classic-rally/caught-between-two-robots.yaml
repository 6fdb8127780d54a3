about: The robots turn to face east, south and west. The one in the middle takes both beams.
rules: classic-rally
grid: |
  . . . . . F1
pieces:
  - { kind: robot, at: [0, 0], facing: west }
  - { kind: robot, at: [2, 0], facing: north }
  - { kind: robot, at: [4, 0], facing: east }
max_turns: 1
moves:
  - [U@10 L@70 R@80 L@90 R@100, U@20 L@110 R@120 L@130 R@140, U@30 L@150 R@160 L@170 R@180]
expect:
  after:
    1:
      robot#0: { damage: 0 }
      robot#1: { damage: 2 }
      robot#2: { damage: 0 }
