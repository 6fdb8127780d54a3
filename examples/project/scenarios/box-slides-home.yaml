about: One push sends a box across all the ice.
rules: ../frostbox.yaml
board: ../boards/loading-bay.board
moves: D R
expect: { outcome: win, turns: 2 }
