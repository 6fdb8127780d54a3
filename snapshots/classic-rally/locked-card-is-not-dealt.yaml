about: A card in a locked register is out of the deck.
rules: classic-rally
grid: |
  . . | . . F1
pieces:
  - { kind: robot, at: [0, 0], facing: east, vars: { damage: 5 } }
  - { kind: robot, at: [3, 0], facing: north }
moves:
  - [U@10 U@20 U@30 U@40 F1@490, L@70 R@80 L@90 R@100 L@110]
  - [U@10 U@20 U@30 U@40, F1@490 L@70 R@80 L@90 R@100]
expect:
  outcome: illegal move
  turns: 5
  after:
    5:
      robot#0: { damage: 5 }
