about: Every run that the stone closes turns over, and no other.
rules: reversi
grid: |
  . O O X
  O O . .
  O . X .
  . O X .
moves: put[0,0]
expect:
  outcome: unfinished
  after:
    end:
      board: |
        X X X X
        O X . .
        O . X .
        . O X .
