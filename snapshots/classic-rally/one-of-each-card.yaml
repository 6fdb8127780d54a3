about: The deck is shared, so two robots cannot play the same card.
rules: classic-rally
grid: |
  D1 D2 F1
moves:
  - [U@10 L@70 R@80 L@90 R@100, U@10 L@110 R@120 L@130 R@140]
expect:
  outcome: illegal move
  turns: 0
