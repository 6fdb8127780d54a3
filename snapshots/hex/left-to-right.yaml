about: They do not touch on the other diagonal. Seat 1 wins by joining left and right.
rules: hex
set: { size: 3 }
moves: put[0,0] put[0,1] put[1,1] put[1,0] put[2,2] put[2,0]
expect:
  outcome: win
  winner: 1
  turns: 6
