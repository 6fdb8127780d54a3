about: Only the marble that has hopped may hop on.
rules: chinese-checkers.yaml
grid: |
  R G . 1
   R B . 2
    . . . 3
moves: hop[0,0][2,0] hop[0,1][2,1]
expect: { outcome: illegal move, turns: 1 }
