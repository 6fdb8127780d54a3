# No game to play: it takes the compiler's short cuts that the shipped rule sets take seldom or never, so that the
# plain evaluator is a witness to each.
name: fused-paths
params: { reach: 2 }
grid: { width: 7, height: 6, edge: wrap } # its own board has no thin walls, as few random ones do
vars: { tally: 0 }

tiles:
  - floor: { symbol: "." }
  - wall: { symbol: "#", blocks: not is(moth) }
  - gate: { symbol: "G{dir}", blocks: heading != dir }
  - ice: { symbol: "~", entering: { if: "random(0, 1) == 0", move: heading } }
  - mud: { symbol: m }
pieces:
  - hero: { symbol: "@", seat: true, count: 1, solid: true, pushes: 2, facing: east }
  - hound: { symbol: H, count: 2, solid: true, pushes: 1 }
  - moth: { symbol: M, count: 4, vars: { age: 0 } }

actions:
  - step: { choices: [U: north, D: south, L: west, R: east], do: [{ face: choice }, { move: forward, steps: 2 }] }
  - dig: { pick: cell where near(outer), paint: mud }

turn:
  - { for: hero, do: play }
  - { for: hound, move: toward(hero) }
  - { for: moth, move: toward(hero) }
  - { for: moth, move: east }
  - { for: moth, if: "random(1, 3) == 1", jump: random(floor) }
  - { for: hero, face: toward(nearest(moth or hound)) }
  - { for: moth, move: toward(hero avoiding mud) }
  - { for: moth, set: { age: (age * -7 + x) / 2 % 5 } }
  - { for: moth, if: on(mud) or with(hound), do: [{ erase: mud }, remove, { spawn: moth }] }
  - { for: moth where age == 1, order: [highest x, lowest y], jump: nearest(moth where self != outer) }
  - { for: hound, jump: nearest(mud or ice avoiding wall) }
  - { for: hero, beam: forward, range: params.reach, pierce: turn % 2 == 0, hit: { face: outer.backward } }
  - { for: mud, if: "random(1, 4) == 1", erase: mud }
  - set: { tally: count(mud) + sum(age of moth) + min(distance(hero avoiding wall) of hound) % 9 }
score: tally
