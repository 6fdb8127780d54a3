about: One marble hops over two rivals, round a corner, and stops in its goal.
rules: chinese-checkers.yaml
grid: |
  R G . .
   . B . .
    1 . 2 3
moves: hop[0,0][2,0] hop[2,0][0,2] stop
expect: { outcome: win, winner: 0, turns: 3 }
