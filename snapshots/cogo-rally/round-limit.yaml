about: After the last round nobody wins, not even the leader.
rules: cogo-rally
grid: |
  S 1 2
set: { registers: 2, max_rounds: 2 }
moves:
  - R F1
  - S S
  - F1 S
expect:
  outcome: round limit
  winner: none
  turns: 4
  scores: [1]
