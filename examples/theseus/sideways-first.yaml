about: The Minotaur takes both steps sideways, and only then comes down.
rules: theseus.yaml
grid: |
  M . . E
  . . . .
  . . T .
moves: S S
expect:
  outcome: caught
  after:
    1: { minotaur: { at: [2, 0] } }
