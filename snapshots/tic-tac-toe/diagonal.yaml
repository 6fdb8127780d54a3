about: Three on a diagonal win, with the last stone in the middle.
rules: tic-tac-toe
moves: put[0,0] put[1,0] put[2,2] put[2,0] put[1,1]
expect:
  outcome: win
  winner: 0
  turns: 5
