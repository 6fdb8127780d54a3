rules: sheepdog.yaml
moves: R R U U R D U R R D
expect: { outcome: win, turns: 10, scores: [2] }
