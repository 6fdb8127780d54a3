about: Stepping onto wreckage loses, and the points already scored stand.
rules: robots
grid: |
  @ # X . . X
moves: S R
expect:
  outcome: lost by hit
  turns: 2
  scores: [4]
