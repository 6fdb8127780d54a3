about: A full board with no line is a draw.
rules: four-in-a-row
grid: |
  O . .
  X O X
moves: drop[1,0] drop[2,0]
expect:
  outcome: draw
  turns: 2
  after:
    end:
      board: |
        O X O
        X O X
