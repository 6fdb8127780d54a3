about: The shortest way to clear the cold store.
rules: ../frostbox.yaml
board: ../boards/cold-store.board
moves: R D U L L L L D
expect: { outcome: win, turns: 8 }
