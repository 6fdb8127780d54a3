about: When both ways round are equally long, a robot takes the one that does not cross the border.
rules: robots-torus
grid: |
  @ . . X . .
moves: S
expect:
  after:
    1:
      robot: { at: [2, 0] }
