format: 1
name: reversi
about: Close runs of your rival's stones to turn them over, and end with the most.
board: reversi-start

params: { first: 0 }
grid: { neighbours: 8 }
seats: 2

tiles:
  square: { symbol: ".", look: "#4f9d69" }
pieces:
  stone: { sides: [{ symbol: X, look: "#22252a" }, { symbol: O, look: white }], look: disc }

terms:
  run: count(cell along direction while owner == rival)
  closes: (at + direction).owner == rival and (at + (run + 1) * direction).owner == mover
  stones: count(stone where owner == outer)

decision: { turns: { first: params.first } }
actions:
  - put:
      pick: cell where empty and any(direction where closes)
      do:
        - { spawn: stone, at: at }
        - for: direction where closes
          do: { for: stone along direction while owner == rival, set: { owner: mover } }
  - pass: { legal: not can(put), do: [] }

turn: [play, finish]
phases:
  finish:
    if: not rival.can(put) and not mover.can(put)
    do:
      - { for: seat, if: stones > rival.stones, end: win, winner: self }
      - { end: draw }

score: stones

keys: { space: put, p: pass }
