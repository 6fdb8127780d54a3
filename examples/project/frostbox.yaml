format: 1
name: frostbox
about: Sokoban in a cold store. Whatever comes onto ice slides on, and the lamp soon burns out.
extends: sokoban
board: boards/loading-bay.board

params: { lamp: 30 } # turns of light

tiles:
  ice: { symbol: "~", look: lightblue square, entering: { move: heading } }

turn: { after: { finish: dusk } }
phases:
  dusk: { if: turn >= params.lamp, end: lost in the dark }
