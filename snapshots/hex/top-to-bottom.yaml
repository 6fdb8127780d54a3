about: Cells touch to the northeast and southwest, so this line joins top and bottom.
rules: hex
set: { size: 3 }
moves: put[2,0] put[0,0] put[0,2] put[2,2] put[1,1]
expect:
  outcome: win
  winner: 0
  turns: 5
