format: 1
name: tic-tac-toe
about: Three in a row, on three by three.
params: { first: 0 }
grid: { width: 3, height: 3, neighbours: 8 }
seats: 2
tiles: { square: { symbol: "." } }
pieces: { stone: { sides: [{ symbol: X, look: crimson cross }, { symbol: O, look: steelblue ring }] } }
terms:
  line: 1 + max(count(cell along direction or -direction while owner == mover) of direction)
decision: { turns: { first: params.first } }
actions:
  put:
    pick: cell where empty
    do:
      - { spawn: stone, at: at }
      - { if: line >= 3, end: win, winner: mover }
      - { if: not any(cell where empty), end: draw }
turn: [play]
keys: { space: put }
