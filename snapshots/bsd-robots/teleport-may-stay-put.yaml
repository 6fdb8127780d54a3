about: A teleport avoids heaps and robots. Here that leaves only the player's own cell.
rules: bsd-robots
grid: |
  * @ * +
set: { levels: 1 }
moves: T
expect:
  outcome: win
  scores: [10]
  after:
    end:
      player: { at: [1, 0] }
