about: A group with no liberty goes, even if the stone that takes it had none.
rules: go
grid: |
  . O O X
  O X X .
  X . . .
moves: put[0,0]
expect:
  outcome: unfinished
  after:
    end:
      board: |
        X . . X
        . X X .
        X . . .
