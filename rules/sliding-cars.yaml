format: 1
name: sliding-cars
about: Slide cars along their length until car A can reach the right edge.
board: sliding-cars-first

seats: 1

tiles:
  road: { symbol: "." }
pieces:
  car: { symbol: "{letter}", look: square, solid: true, rigid: true }
needs:
  one car A: count(car where is_yours) == 1
  cars that are straight, and longer than a cell: every(car is (width == 1) != (height == 1))
  car A to lie from left to right: every(car where is_yours is width > 1)

terms:
  is_yours: number == 1
  ahead: east if width > 1 else south

actions:
  slide:
    pick: car
    to: cell along ahead or -ahead # where its top left cell is to go
    move: toward(to)
    steps: distance(to)
    leaves: at == to

turn: [play, finish]
phases:
  finish: { if: any(car where is_yours and x + width == grid.width), end: win, winner: mover }

keys: { space: slide }
