about: Two tiles appear at the start, and one after each move.
rules: "2048"
moves: L D R
expect:
  turns: 3
