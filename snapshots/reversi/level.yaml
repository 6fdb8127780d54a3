about: Equal numbers of stones are a draw.
rules: reversi
grid: |
  X O . . . O O O
moves: put[2,0]
expect:
  outcome: draw
  scores: [3, 3]
