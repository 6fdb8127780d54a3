about: The game is lost when the lamp's last turn is over.
rules: ../frostbox.yaml
set: { lamp: 3 }
moves: R L D
expect: { outcome: lost in the dark, turns: 3 }
