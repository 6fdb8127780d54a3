about: The shortest checkmate.
rules: chess.yaml
moves: P[5,6][5,5] P[4,1][4,3] P[6,6][6,4] Q[3,0][7,4]
expect: { outcome: checkmate, winner: 1, turns: 4 }
