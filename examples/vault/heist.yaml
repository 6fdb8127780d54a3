about: The hound runs into a heap, the guards run into each other, and the key opens the door.
rules: vault.yaml
moves: R S D D R R U L L U U R R U R
expect:
  outcome: win
  scores: [3]
  after:
    6: { thief: { keys: 1 } }
    12: { thief: { at: [7, 2], keys: 0 } }
