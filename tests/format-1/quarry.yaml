format: 1
name: quarry
about: Dig for gems among rolling carts.
board: quarry.board

params: { pay: 2, shifts: 3 }
grid: { edge: wrap }
vars: { dug: 0 }
tiles:
  floor: { symbol: "." }
  rock: { symbol: "#", look: grey square, blocks: true }
  rail: { symbol: "R{dir}", look: goldenrod arrow }
  lamp: { symbol: "L{dir}" }
  gem: { symbol: "G{number}", look: blue flag, entering: { if: is(miner), do: collect } }
pieces:
  miner:
    seat: true
    count: 2
    facing: east
    solid: true
    pushes: 1
    vars: { purse: { start: 0, min: 0, max: 30 }, camp: at, dazzled: false }
  cart: { symbol: C, solid: true }
  bat: { symbol: B, count: 1, place: random(cell where empty and not on(rock)) }
legend:
  K: [cart, rail east]
needs:
  a gem: any(gem)
terms:
  ahead: at + forward

decision:
  registers: 2
  deal: { min: 1, max: 50 }
  default: S
  ask:
    rest: { choices: { no: false, yes: true }, if: round > 1, do: { if: choice, jump: camp } }
actions:
  F: { move: forward, steps: 2 }
  turning: { choices: { L: -1, R: 1 }, face: "rotate(facing, choice)" }
  D: { if: ahead.on(rock), do: [{ erase: rock, at: ahead }, { set: { dug: dug + 1 } }], else: { note: digs the air } }
  S: {}

turn: [act, roll, shine, flit]
round_end: [bury, hatch, finish]
phases:
  act: { for: miner, order: highest priority, do: play }
  roll: { for: miner or cart where on(rail), move: rail.dir, cause: carried, together: { contest: first } }
  shine: { for: lamp, beam: dir, range: 4, hit: { if: is(miner), set: { dazzled: true }, else: remove } }
  flit: { for: bat, move: toward(nearest(miner) avoiding rock) }
  bury: { paint: gem, at: random(floor where empty), number: round % 9 + 1 }
  hatch: { if: not any(bat), spawn: bat }
  finish:
    for: miner
    order: highest purse
    if: round >= params.shifts
    end: shift over
    winner: miner
procedures:
  collect: [{ set: { purse: purse + params.pay * gem.number } }, { erase: gem }]

score: purse
best: { aim: most score }
keys: { up: F, left: L, right: R }
