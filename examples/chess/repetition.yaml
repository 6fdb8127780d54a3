about: The position after both kings' pawns advance stands for the third time. No pawn could be taken en passant, so its first time counts.
rules: chess.yaml
moves: P[4,6][4,4] P[4,1][4,3] 2(N[6,7][5,5] N[6,0][5,2] N[5,5][6,7] N[5,2][6,0])
expect: { outcome: draw by repetition, winner: none, turns: 10 }
