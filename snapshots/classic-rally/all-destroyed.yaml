about: When the last robot is out, nobody wins.
rules: classic-rally
grid: |
  D1 D2 F1
set: { lives: 1 }
moves:
  - [F1@490 L@70 R@80 L@90 R@100, U@10 F1@500 L@110 R@120 L@130]
expect:
  outcome: all destroyed
  winner: none
  turns: 2
