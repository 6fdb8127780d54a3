about: Two robots turn to face each other, with a wall between them. It stops both beams.
rules: classic-rally
grid: |
  . . | . F1
pieces:
  - { kind: robot, at: [0, 0], facing: west }
  - { kind: robot, at: [2, 0], facing: east }
max_turns: 1
moves:
  - [U@10 L@70 R@80 L@90 R@100, U@20 L@110 R@120 L@130 R@140]
expect:
  after:
    1:
      robot#0: { damage: 0 }
      robot#1: { damage: 0 }
