about: A robot that is pushed into a pit loses a life, and does not play its card.
rules: classic-rally
grid: |
  F1 . . O
pieces:
  - { kind: robot, at: [1, 0], facing: east }
  - { kind: robot, at: [2, 0], facing: north }
max_turns: 1
moves:
  - [F1@490 L@70 R@80 L@90 R@100, U@10 L@110 R@120 L@130 R@140]
expect:
  after:
    1:
      robot#0: { at: [2, 0] }
      robot#1: { at: none, lives: 2, facing: north }
