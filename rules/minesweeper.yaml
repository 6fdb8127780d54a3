format: 1
name: minesweeper
about: Open every clear cell, by the counts of mines round those that are open.

params: { width: 9, height: 9, mines: 10 }
grid: { width: params.width, height: params.height, neighbours: 8 }
seats: 1

tiles:
  - cover: { symbol: ".", look: "#b8bec8" }
  - mine: { symbol: "*", look: black star, hidden: not on(blast) }
  - blast: { symbol: "!", look: orangered ring }
  - blank: { symbol: "_", look: whitesmoke square }
  - clue: { symbol: "{number}", look: whitesmoke disc }
needs:
  room for a clear cell: (any(cover) if grid.drawn else params.mines < count(cell))

terms:
  mines_round: count(mine beside at)

setup: { if: not grid.drawn, do: { repeat: params.mines, paint: mine, at: random(cover) } }

actions:
  open:
    pick: cover or mine
    if: on(mine)
    do: [{ paint: blast }, { end: loss }]
    else:
      for: cover linked to at until mines_round > 0
      if: mines_round > 0
      paint: clue
      number: mines_round
      else: { paint: blank }

turn: [play, finish]
phases:
  finish: { if: not any(cover), end: win, winner: mover }

score: count(blank or clue)

clues:
  - every(clue is number == mines_round)
  - every(mine is not on(blank or clue) and not any(blank beside at))
  - grid.drawn or count(mine) == params.mines

keys: { space: open }
