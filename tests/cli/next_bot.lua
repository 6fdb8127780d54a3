-- A bot that tries `next` and `pairs` against what Lua 5.4 promises of them. It prints a digest of the order it saw.

local digest = 0

local function random_key(range)
  local number = math.random(range)
  return ({ number, "k" .. number, -number, number + 0.5, number % 2 == 0 })[math.random(5)]
end

-- Goes through the table, clearing keys and starting other walks on the way. Each key must come once, unless it is
-- cleared first. `keys` is the same set as a list, kept without the help of `next`.
local function walk(t, keys, depth)
  local seen, leaves_early = {}, math.random(3) == 1
  for key, value in pairs(t) do
    assert(value == t[key] and not seen[key], "a key came twice")
    seen[key] = true
    digest = (digest * 31 + #tostring(key) + tostring(key):byte(-1)) % 1000003
    if math.random(6) == 1 then t[key] = nil end
    if math.random(12) == 1 then t[keys[math.random(#keys)]] = nil end
    for _ = 1, math.random(0, 2) do next(t) end
    if depth < 2 and math.random(60) == 1 then walk(t, keys, depth + 1) end
    if leaves_early and math.random(4) == 1 then return end
  end
  for _, key in ipairs(keys) do assert(t[key] == nil or seen[key], "a key was missed") end
end

for _, range in ipairs({ 3, 20, 200 }) do
  for _ = 1, 12 do
    local t, keys = {}, {}
    for _ = 1, 20 do
      for _ = 1, math.random(range) do
        keys[#keys + 1] = random_key(range)
        t[keys[#keys]] = #keys
      end
      for _ = 1, math.random(0, 40) do
        local first = next(t)
        if first ~= nil and math.random(4) == 1 then t[first] = nil end
      end
      keys[#keys + 1] = random_key(range)
      t[keys[#keys]] = #keys
      walk(t, keys, 0)
    end
  end
end

-- `os.clock` counts instructions, so these are no timings: ten times the keys may take twelve times the work.
local jobs = {}

function jobs.drain(size)
  local open = {}
  for index = 1, size do open["cell" .. index] = true end
  while next(open) do open[next(open)] = nil end
end

function jobs.take_any_and_add(size)
  local open, taken = { start = true }, 0
  while next(open) do
    for key in pairs(open) do -- luacheck: ignore 512
      open[key], taken = nil, taken + 1
      break
    end
    if taken <= size then open["a" .. taken], open["z" .. taken] = true, true end
  end
  assert(taken == 2 * size + 1)
end

function jobs.walk_what_is_left(size)
  local t = {}
  for index = 1, size do t[index] = true end
  for key in pairs(t) do t[key] = key == 1 or nil end
  for _ = 1, size do assert(next(t, next(t)) == nil) end
end

for name, job in pairs(jobs) do
  local function work(size)
    local before = os.clock()
    job(size)
    return os.clock() - before
  end
  local small, large = work(1000), work(10000)
  assert(large < 12 * small, name .. " takes " .. large / small .. " times the work")
end

assert(pairs({}) == next and select("#", next({})) == 1)
assert(next({ a = 1, b = 2 }, "a") == "b" and not pcall(next, { a = 1 }, "b"))
local guarded = setmetatable({}, { __metatable = false, __pairs = function() return next, { "own" } end })
assert(select(2, pairs(guarded))[1] == "own")

print(digest, os.clock())

function decide() return "S" end -- luacheck: ignore 111
