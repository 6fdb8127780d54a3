-- An answer to the Robots autoplay challenge. Paste it in as it is, or try it here:
--
--   gridrules sim robots --bot examples/bots/robots.lua
--
-- Nothing in the game is random once it has begun, so the bot plans it to the end and then follows the plan.
-- The planner is a beam search with a beam for each number of jumps left: lines that jump early look safe,
-- and would otherwise crowd out those that keep the robots' full value. `decision` is its only global.

local BEAM = 400 -- positions kept in each beam
local HORIZON = 60 -- turns looked ahead

local abs, char, floor, sort, unpack = math.abs, string.char, math.floor, table.sort, table.unpack

local MOVES = {
  { "S", 0, 0 }, { "U", 0, -1 }, { "D", 0, 1 }, { "L", -1, 0 }, { "R", 1, 0 },
  { "UL", -1, -1 }, { "UR", 1, -1 }, { "DL", -1, 1 }, { "DR", 1, 1 }, { "T" },
}

-- Cells are numbered in reading order, from 0.
local width, height
local column, row, glyph = {}, {}, {}

local function measure(field)
  width, height = #field[1], #field
  for cell = 0, width * height - 1 do
    column[cell], row[cell] = cell % width, floor(cell / width)
    glyph[cell] = char(floor(cell / 65536), floor(cell / 256) % 256, cell % 256)
  end
end

-- Wreckage is a set of cells. Its `key` is the same for the same cells.
local function with_wreck(wrecks, cell)
  local cells = { cell, unpack(wrecks.cells) }
  sort(cells)
  local more = { cells = cells, key = "" }
  for _, each in ipairs(cells) do
    more[each], more.key = true, more.key .. glyph[each]
  end
  return more
end

-- A position has `player`, `jumps`, `robots` (a sorted list of cells), `wrecks`, and the `score` gained so far.
local function key_of(position)
  local key = glyph[position.player]
  local robots = position.robots
  for index = 1, #robots do key = key .. glyph[robots[index]] end
  return position.jumps .. ":" .. #robots .. ":" .. key .. position.wrecks.key
end

local function read(field, jumps)
  local position = { jumps = jumps, robots = {}, wrecks = { cells = {}, key = "" }, score = 0 }
  for cell = 0, width * height - 1 do
    local symbol = field[row[cell] + 1][column[cell] + 1]
    if symbol == "@" then position.player = cell end
    if symbol == "X" then position.robots[#position.robots + 1] = cell end
    if symbol == "#" then position.wrecks = with_wreck(position.wrecks, cell) end
  end
  return position
end

-- The position after a move, or nil if the move is fatal or repeats another.
local function after(position, move)
  local x, y, jumps = column[position.player], row[position.player], position.jumps
  if move[2] then
    x, y = x + move[2], y + move[3]
    if x < 0 or x >= width or y < 0 or y >= height then return nil end
  elseif jumps > 0 then
    x, y, jumps = width - 1 - x, height - 1 - y, jumps - 1
  else
    return nil
  end
  local player, wrecks, before = y * width + x, position.wrecks, position.robots
  if wrecks[player] then return nil end

  local moved = {}
  for index = 1, #before do
    local cell = before[index]
    local dx, dy = x - column[cell], y - row[cell]
    cell = cell + (dx > 0 and 1 or dx < 0 and -1 or 0) + (dy > 0 and width or dy < 0 and -width or 0)
    if cell == player then return nil end
    moved[index] = cell
  end
  sort(moved)

  local robots = {}
  for index = 1, #moved do
    local cell = moved[index]
    if cell == moved[index + 1] and not wrecks[cell] then wrecks = with_wreck(wrecks, cell) end
    if not wrecks[cell] then robots[#robots + 1] = cell end
  end
  local score = position.score + (#before - #robots) * (jumps + 1)
  return { player = player, jumps = jumps, robots = robots, wrecks = wrecks, score = score }
end

-- The most that a line can still come to.
local function ceiling(position)
  return position.score + #position.robots * (position.jumps + 1)
end

-- Higher is more promising: the ceiling, then few robots, then robots that are close to crashing.
local function promise(position)
  local robots, heaps, gaps = position.robots, position.wrecks.cells, 0
  for index = 1, #robots do
    local x, y, nearest = column[robots[index]], row[robots[index]], width + height
    for other = 1, #robots + #heaps do
      local cell = robots[other] or heaps[other - #robots]
      local gap = abs(x - column[cell]) + abs(y - row[cell])
      if other ~= index and gap < nearest then nearest = gap end
    end
    gaps = gaps + nearest
  end
  return 1000 * ceiling(position) - 10 * #robots - gaps
end

local function more_promising(a, b)
  if a.promise ~= b.promise then return a.promise > b.promise end
  return a.key < b.key
end

-- The last position of the best line found. Each position has its `parent`, and the `move` that led to it.
local function search(start, beam_size)
  local best, frontier, seen = start, { start }, { [start.key] = 0 }
  for _ = 1, HORIZON do
    local beams = {}
    for jumps = 0, math.min(start.jumps, HORIZON) do beams[jumps + 1] = {} end
    for _, parent in ipairs(frontier) do
      for _, move in ipairs(MOVES) do
        local child = after(parent, move)
        -- A line is worth following if it can beat the best, or equal it and win as well.
        if child and ceiling(child) + (#best.robots > 0 and 1 or 0) > best.score then
          child.key = key_of(child)
          if child.score > (seen[child.key] or -1) then
            seen[child.key], child.parent, child.move = child.score, parent, move[1]
            if child.score > best.score or child.score == best.score and #child.robots == 0 then best = child end
            child.promise = promise(child)
            if #child.robots > 0 then table.insert(beams[start.jumps - child.jumps + 1], child) end
          end
        end
      end
    end
    frontier = {}
    for _, beam in ipairs(beams) do
      sort(beam, more_promising)
      for index = 1, math.min(#beam, beam_size) do frontier[#frontier + 1] = beam[index] end
    end
  end
  return best
end

-- The move to make in each position along the planned line.
local plan = {}

function decision(field, jumps) -- luacheck: globals decision
  if width ~= #field[1] or height ~= #field then
    measure(field)
    plan = {}
  end
  local now = read(field, jumps)
  now.key = key_of(now)
  if not plan[now.key] then
    plan = {}
    -- Crowded fields get narrower beams, since each position costs more.
    local position = search(now, math.ceil(BEAM * math.min(1, 5 / #now.robots) ^ 2))
    while position.parent do
      plan[position.parent.key] = position.move
      position = position.parent
    end
  end
  -- With nothing more to gain, standing still ends the game soonest.
  return plan[now.key] or "S"
end
