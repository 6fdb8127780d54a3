about: After a move elsewhere by each seat, it may be.
rules: go
grid: |
  . X O .
  X O . O
  . X O .
  . . . .
moves: put[2,1] put[0,3] put[3,3] put[1,1]
expect:
  outcome: unfinished
  turns: 4
  after:
    end:
      board: |
        . X O .
        X O . O
        . X O .
        O . . X
