about: The only robot leaves the board in register 1. The round runs out without it, and it comes back to win the next.
rules: classic-rally
grid: |
  D1 F1
moves:
  - F1@490 L@70 R@80 L@90 R@100
  - facing=east F1@490 L@70 R@80 L@90 R@100
expect:
  outcome: win
  winner: 0
  turns: 6
  after:
    4:
      robot: { at: none, lives: 2 }
