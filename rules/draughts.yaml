format: 1
name: draughts
about: English draughts. Jump when you can, and leave your rival with no move.
board: draughts-start

params: { first: 0, patience: 40 }
grid: { neighbours: 8 }
seats: 2

tiles:
  square: { symbol: ".", look: "#e9d3ae" }
pieces:
  - man: { sides: [{ symbol: x, look: firebrick }, { symbol: o, look: ivory }], look: disc }
  - king: { sides: [{ symbol: X, look: firebrick }, { symbol: O, look: ivory }], look: star }
needs:
  every piece on a cell where x + y is odd: every(piece is (x + y) % 2 == 1)

vars:
  jumper: { start: none, type: cell } # the piece that is in the middle of its jumps
  quiet: 0 # decisions since the last capture

terms:
  goes_north: owner == seat(0)
  may_go: is(king) or (to.y < y) == goes_north
  is_crowned: is(man) and y == (0 if goes_north else grid.height - 1)

decision: { turns: { first: params.first } }
actions:
  - step:
      pick: piece where owner == mover
      to: cell along diagonal while empty and near(outer)
      legal: [may_go, not can(jump)]
      do:
        - { jump: to }
        - { set: { quiet: quiet + 1 } }
        - { if: is_crowned, do: crown }
  - jump:
      pick: piece where owner == mover and (jumper == none or at == jumper)
      to: cell along diagonal until owner != rival or not near(outer) where empty and not near(outer)
      legal: may_go
      do:
        - { for: piece at at + toward(to), do: remove }
        - { jump: to }
        - set: [jumper: to, quiet: 0]
        - { if: not is_crowned and can(jump), do: again, else: { set: { jumper: none } } }
        - { if: is_crowned, do: crown }
procedures:
  crown: [{ spawn: king, at: at }, remove]

round_start: { if: stuck, end: win, winner: rival }
turn: [play, finish]
phases:
  finish: { if: quiet >= params.patience, end: draw }

score: count(piece where owner == outer)

keys: { space: step, x: jump }
