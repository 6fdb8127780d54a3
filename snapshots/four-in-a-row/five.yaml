about: A stone that joins two runs into five wins.
rules: four-in-a-row
grid: |
  O O . O O
  X X . X X
moves: drop[2,0]
expect:
  outcome: win
  winner: 0
  turns: 1
