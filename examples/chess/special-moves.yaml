about: White castles, takes en passant and promotes to a knight. Black castles long.
rules: chess.yaml
grid: |
  r . . . k . . .
  . . . . . . p .
  . . . . . . . .
  . . . . . P . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . K . . R
moves: castle_short[4,7] P[6,1][6,3] en_passant[5,3][6,2] castle_long[4,0] P[6,2][6,1] K[2,0][1,0] to_knight[6,1][6,0]
expect:
  outcome: unfinished
  after:
    end:
      board: |
        . k . r . . N .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . R K .
