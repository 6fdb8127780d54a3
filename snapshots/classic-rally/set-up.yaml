about: Robots take the docks in order, with three lives and no damage. Each one's archive is its dock.
rules: classic-rally
grid: |
  D3 D1 F1 D2
set: { robots: 2 }
moves: []
expect:
  scores: [0, 0]
  after:
    start:
      robot#0: { at: [1, 0], lives: 3, damage: 0, flags: 0, archive: [1, 0] }
      robot#1: { at: [3, 0], archive: [3, 0] }
