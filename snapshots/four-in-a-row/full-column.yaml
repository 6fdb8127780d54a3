about: A full column takes no stone.
rules: four-in-a-row
grid: |
  O .
  X .
moves: drop[0,0]
expect:
  outcome: illegal move
  turns: 0
