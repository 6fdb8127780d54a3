format: 1
about: A whole game on the first board.
rules: quarry.yaml
seed: 20261225
moves:
  - [F D, R F]
  - [F@7 R@40, 2F rest=yes]
  - [d s, L F]
expect:
  outcome: shift over
  turns: 6
  after:
    2: { miner#0: { at: [2, 0], purse: 7 }, game: { dug: 1 } }
