about: Taking the last evil ghost loses.
rules: ghosts.yaml
grid: |
  D . O D
  . X O .
  D . X D
moves: bless[1,1] bless[2,0] step[1,1][2,1]
expect: { outcome: all evil ghosts taken, winner: 1 }
