about: A player who slides into a wall is left on the ice.
rules: ../frostbox.yaml
grid: |
  @~~#-$.
moves: R
expect:
  after:
    1:
      player: { at: [2, 0] }
