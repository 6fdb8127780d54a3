about: After the last round nobody wins, not even the leader.
rules: classic-rally
grid: |
  D1 F1 F2
set: { max_rounds: 1 }
moves: R@80 F1@490 L@70 L@90 R@100
expect:
  outcome: round limit
  winner: none
  turns: 5
  scores: [1]
