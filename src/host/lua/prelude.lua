-- Runs before every bot, after next.lua. It makes Lua repeat itself exactly, and keeps a stopped bot from carrying on.
-- luacheck: ignore 121 122 (replacing standard globals is its job)
local host, seed = ...

local error, rawget, rawset, select, tostring, type = error, rawget, rawset, select, tostring, type
local raw_pcall, raw_xpcall, raw_setmetatable = pcall, xpcall, setmetatable
local concat, move, raw_sort, raw_randomseed = table.concat, table.move, table.sort, math.randomseed
local is_stopped = host.is_stopped

dofile, loadfile, load = nil, nil, nil

-- Chance and time come from the seed and from the instructions run so far.

function math.randomseed(...)
  if select("#", ...) == 0 then return raw_randomseed(seed) end
  return raw_randomseed(...)
end
math.randomseed()

os = { clock = host.clock, time = function() return seed + host.clock() // 1 | 0 end }

-- Output goes to the host, and there is no input.

local function joined(separator, ...)
  local texts = { ... }
  for index = 1, select("#", ...) do texts[index] = tostring(texts[index]) end
  return concat(texts, separator)
end

function print(...) host.write(joined("\t", ...) .. "\n") end

local stream = { flush = function() end }
function stream:write(...)
  host.write(joined("", ...))
  return self
end

io = {
  stdout = stream,
  stderr = stream,
  flush = stream.flush,
  write = function(...) return stream:write(...) end,
  read = host.refuse_input,
}

-- Past this length Lua's sort may pick its pivots by the clock, which would shuffle ties.
local LONGEST_REPEATABLE_SORT = 100

function table.sort(list, before)
  if type(list) ~= "table" or #list <= LONGEST_REPEATABLE_SORT then return raw_sort(list, before) end
  if before == nil and type(list[1]) ~= "table" then return raw_sort(list) end
  before = before or function(a, b) return a < b end
  -- A merge sort, from the bottom up: runs of `width` items are merged in pairs, back and forth between two lists.
  local length, from, to, width = #list, list, {}, 1
  while width < length do
    for first = 1, length, 2 * width do
      local left, middle, right = first, first + width, first + width
      local last = middle + width <= length and middle + width - 1 or length
      for at = first, last do
        if right <= last and (left >= middle or before(from[right], from[left])) then
          to[at], right = from[right], right + 1
        else
          to[at], left = from[left], left + 1
        end
      end
    end
    from, to, width = to, from, 2 * width
  end
  move(from, 1, length, 1, list)
end

-- The error that stops a bot cannot be caught, and no code runs where instructions are not counted.

local function unless_stopped(succeeded, ...)
  if not succeeded and is_stopped() then error((...), 0) end
  return succeeded, ...
end

function pcall(...) return unless_stopped(raw_pcall(...)) end

function xpcall(body, handler, ...)
  local function handle(problem)
    if is_stopped() then return problem end
    return handler(problem)
  end
  return unless_stopped(raw_xpcall(body, handle, ...))
end

function setmetatable(t, meta)
  if type(meta) == "table" and rawget(meta, "__gc") ~= nil then error("a bot cannot use __gc", 2) end
  return raw_setmetatable(t, meta)
end

-- The host hears of the first use of each global that the rule set reserves.

local reserved = host.reserved

local function notice(name, sets)
  if reserved[name] then
    reserved[name] = nil
    host.uses_reserved(name, sets)
  end
end

raw_setmetatable(_G, {
  __index = function(_, name) notice(name, false) end,
  __newindex = function(globals, name, value)
    notice(name, true)
    rawset(globals, name, value)
  end,
})
