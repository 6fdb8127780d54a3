format: 1
name: four-in-a-row
about: Drop stones into columns, and be the first with four in a line.

params: { first: 0 }
grid: { width: 7, height: 6, neighbours: 8 }
seats: 2

tiles:
  slot: { symbol: ".", look: "#dbe7f5" }
pieces:
  stone: { sides: [{ symbol: X, look: crimson }, { symbol: O, look: gold }], look: disc }

terms:
  open_column: y == 0 and empty
  bottom: at + count(cell along south while empty) * south
  line: 1 + max(count(cell along direction or -direction while owner == mover) of direction)

decision: { turns: { first: params.first } }
actions:
  drop:
    pick: cell where open_column
    for: cell at bottom
    do:
      - { spawn: stone, at: at }
      - { if: line >= 4, end: win, winner: mover }

turn: [play, finish]
phases:
  finish: { if: not any(cell where open_column), end: draw }

keys: { space: drop }
