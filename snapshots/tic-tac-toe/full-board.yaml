about: A full board with no line is a draw.
rules: tic-tac-toe
moves: put[0,0] put[1,1] put[2,2] put[1,0] put[1,2] put[0,2] put[2,0] put[2,1] put[0,1]
expect:
  outcome: draw
  winner: none
  turns: 9
