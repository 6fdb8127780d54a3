about: The queen leaves the king no move, but does not check it.
rules: chess.yaml
grid: |
  k . . .
  . . . .
  . . . .
  . Q . K
moves: Q[1,3][1,2]
expect: { outcome: stalemate, winner: none, turns: 1 }
