about: Two passes end it. A region that touches both seats' stones is nobody's, and seat 1 wins a tie.
rules: go
grid: |
  . . X . O .
  . . X . O .
set: { komi: 2 }
moves: pass pass
expect:
  outcome: win
  winner: 1
  turns: 2
  scores: [6, 6]
