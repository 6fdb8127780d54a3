about: An evil ghost cannot leave by a door.
rules: ghosts.yaml
grid: |
  D . O D
  . X O .
  D . X D
moves: bless[2,2] bless[2,0] step[1,1][1,0] step[2,1][3,1] step[1,0][0,0] step[2,0][1,0] escape[0,0]
expect: { outcome: illegal move, turns: 6 }
