about: Theseus lures the Minotaur behind a wall, and slips past.
rules: theseus.yaml
moves: L U D R D D L S R U R R U R
expect: { outcome: win, winner: 0, turns: 14 }
