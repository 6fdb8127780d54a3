name: maze
about: Gather the coins and reach the door before a ghost gets you.
params: { ghosts: 1, stamina: 20 }
grid: { edge: block }
tiles:
  floor: { symbol: "." }
  wall: { symbol: "#", blocks: true }
  coin: { symbol: o, entering: { if: is(hero), do: take_coin } }
  door: { symbol: E, look: green square }
pieces:
  hero:
    symbol: "@"
    seat: true
    vars: { coins: 0, stamina: params.stamina }
  ghost: { symbol: G, count: params.ghosts }
needs:
  a door: any(door)
terms:
  tired: stamina <= 0
actions:
  step:
    choices: { U: north, D: south, L: west, R: east }
    move: choice
  S: {}
turn: [act, haunt, finish]
phases:
  act: { for: hero, do: [play, { set: { stamina: stamina - 1 } }] }
  haunt: { for: ghost, move: toward(hero) }
  finish:
    - { for: hero, if: with(ghost) or tired, end: lost }
    - for: hero
      if: on(door)
      end: win
      winner: hero
procedures:
  take_coin:
    - set: { coins: coins + 1 }
    - erase: coin
score: coins
best: { aim: most score }
