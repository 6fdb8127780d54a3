about: A pushed heap crushes a guard, but the hound covers two cells a turn.
rules: vault.yaml
grid: |
  @ * G $
  . . . .
  . . . .
  . H . .
moves: R S
expect:
  outcome: caught
  scores: [1]
  after:
    1: { guard: removed, heap: { at: [2, 0] }, hound: { at: [1, 1] } }
