about: Blue goes round the wall to be the backstop for red.
rules: ricochet.yaml
moves: D:red R:red U:blue L:blue U:red
expect: { outcome: win, winner: 0, turns: 5 }
