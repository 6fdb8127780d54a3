about: The example that comes with the game's description. Three robots are wrecked with all three jumps in hand.
rules: robots
board: robots-example
moves: U U U R R R UR DR
expect:
  outcome: win
  winner: 0
  turns: 8
  scores: [12]
