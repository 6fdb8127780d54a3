format: 1
rules: quarry-night.yaml
board: quarry.board#gallery
seed: 18446744073709551615
set: { pay: 3 }
pieces:
  - { kind: miner, at: [0, 1], facing: east, vars: { purse: 4 } }
  - { kind: miner, at: [2, 0], facing: west }
moves:
  - [F F, F L]
  - [S S, F D]
expect: { outcome: shift over, turns: 4 }
