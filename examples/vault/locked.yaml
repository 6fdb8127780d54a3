about: Without a key, the door is a wall.
rules: vault.yaml
grid: |
  @ D $
moves: R
expect: { outcome: illegal move, turns: 0 }
