about: A car slides any distance along its length, and car A wins at the right edge.
rules: sliding-cars
grid: |
  A A B .
  . . B .
  . . . .
moves: slide[2,0][2,1] slide[0,0][2,0]
expect:
  outcome: win
  winner: 0
  turns: 2
