format: 1
extends: quarry.yaml
params: { pay: 5 }
turn: { after: { flit: bite } }
phases:
  shine: null
  flit: { repeat: 2 }
  bite: { for: miner where with(bat), set: { purse: purse - 1 } }
