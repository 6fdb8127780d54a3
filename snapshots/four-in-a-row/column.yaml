about: Stones fall, and four in a column win.
rules: four-in-a-row
moves: drop[3,0] drop[4,0] drop[3,0] drop[4,0] drop[3,0] drop[4,0] drop[3,0]
expect:
  outcome: win
  winner: 0
  turns: 7
