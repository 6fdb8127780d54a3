format: 1
name: "</script><b>%data%"
about: "<img src=x onerror=alert(1)> & <!-- \e[31m"
grid: { edge: wrap }
vars: { made: 0 }
tiles:
  floor: { symbol: "." }
  rock: { symbol: "#", blocks: true }
  gem: { symbol: "<" }
  ice: { symbol: "&" }
  wind: { symbol: "w{dir}" }
  door: { symbol: "d{number}" }
  eye: { symbol: "e{dir}" }
pieces:
  hero: { symbol: "@", seat: true, facing: east, vars: { home: at } }
  ghost: { symbol: G }
  bat: { symbol: "b{number}" }
actions:
  run: { move: forward, steps: 4 }
  slant: { move: southeast }
  turn: { face: right }
  drop: { paint: gem }
  take: { erase: gem }
  call: [{ spawn: ghost }, { set: { made: made + 1 } }]
  scare: { for: ghost, do: remove }
  feed: { for: bat, set: { number: number + 1 } }
  hide: { do: lift }
  back: { jump: home }
  say: { note: "</script><b>" }
  quit: { end: "</script><b>" }
turn: [act, watch]
phases:
  act: { for: hero, do: play }
  watch: { for: eye, beam: eye.dir, from: eye, hit: { note: is seen } }
