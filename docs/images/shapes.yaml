# The source of shapes.svg: a tile for each shape.
format: 1
name: shapes
board: shapes.board
tiles:
  floor: { symbol: "." }
  square: { symbol: "a", look: slategrey square }
  disc: { symbol: "b", look: black disc }
  ring: { symbol: "c", look: seagreen ring }
  triangle: { symbol: "d", look: crimson triangle }
  arrow: { symbol: "e", look: goldenrod arrow }
  cross: { symbol: "f", look: sienna cross }
  plus: { symbol: "g", look: teal plus }
  star: { symbol: "h", look: orange star }
  flag: { symbol: "i", look: royalblue flag }
  diamond: { symbol: "j", look: purple diamond }
  chevrons: { symbol: "k", look: steelblue chevrons }
  bar: { symbol: "l", look: darkorange bar }
  clockwise: { symbol: "m", look: seagreen clockwise }
  anticlockwise: { symbol: "n", look: firebrick anticlockwise }
turn: [rest]
phases:
  rest: { end: drawn }
