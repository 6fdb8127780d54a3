about: A robot that loses its last life stays out, and the other plays on.
rules: classic-rally
grid: |
  . . F1
pieces:
  - { kind: robot, at: [0, 0], facing: north, vars: { lives: 1 } }
  - { kind: robot, at: [1, 0], facing: north }
moves:
  - [F1@490 L@70 L@90 R@100 L@110, U@10 U@20 U@30 U@40 R@80]
  - ["-", F1@490 L@70 R@80 L@90 R@100]
expect:
  outcome: win
  winner: 1
  turns: 6
  scores: [0, 1]
  after:
    end:
      robot#0: { at: none, lives: 0 }
