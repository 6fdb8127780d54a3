about: Taking the last good ghost wins.
rules: ghosts.yaml
grid: |
  D . O D
  . X O .
  D . X D
moves: bless[1,1] bless[2,1] step[1,1][2,1]
expect: { outcome: all good ghosts taken, winner: 0 }
