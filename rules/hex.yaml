format: 1
name: hex
about: Join your two sides of a rhombus of hexagons.

params: { size: 11, first: 0 }
grid: { width: params.size, height: params.size, neighbours: hex }
seats: 2

tiles:
  hexagon: { symbol: "." }
pieces:
  stone: { sides: [{ symbol: X, look: crimson }, { symbol: O, look: steelblue }], look: disc }

terms:
  # Seat 0 joins the top to the bottom, and seat 1 the left to the right.
  progress: y if mover == seat(0) else x
  length: grid.height if mover == seat(0) else grid.width
  touches_start: any(cell linked to at while owner == mover where progress == 0)
  touches_end: any(cell linked to at while owner == mover where progress == length - 1)

decision: { turns: { first: params.first } }
actions:
  put:
    pick: cell where empty
    do:
      - { spawn: stone, at: at }
      - { if: touches_start and touches_end, end: win, winner: mover }

turn: [play]

keys: { space: put }
