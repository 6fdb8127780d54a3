about: The turn goes round three seats. The third fills a goal in which a rival still stands.
rules: chinese-checkers.yaml
grid: |
  R . . 1
   G . . 2
    B 3 3+R .
moves: step[0,0][1,0] step[0,1][1,1] step[0,2][1,2]
expect: { outcome: win, winner: 2, turns: 3 }
