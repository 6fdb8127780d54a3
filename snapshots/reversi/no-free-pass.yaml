about: A seat that can put may not pass.
rules: reversi
moves: pass
expect:
  outcome: illegal move
  turns: 0
