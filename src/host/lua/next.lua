-- Runs before every bot. It replaces `next` and `pairs`, since Lua's own order of keys changes from run to run.
-- luacheck: ignore 121 (replacing standard globals is its job)
--
-- Each table that is gone through gets a chain of its keys: 1, 2, 3..., other numbers, texts, false, true, the rest.
-- A step along the chain takes constant time. Lua does not tell when a key is added, and to look for new keys at every
-- start would make `next(t)` cost as much as the whole table. So looking is paid for with credit that calls earn.
-- A walk that starts without the credit looks when it reaches the end of the chain, and takes the new keys then.

local error, rawget, type, raw_next, raw_pairs = error, rawget, type, next, pairs
local move, sort = table.move, table.sort

-- Credit is counted in keys. A table no larger than the first figure is looked at on every start.
local CREDIT_PER_START, CREDIT_PER_STEP = 16, 4
-- Stands before the first key of every chain.
local HEAD = {}

-- By table. A chain has:
--   after            the key after each key in it
--   tail             a key of no table, at its end. New keys are added after it, with a new tail
--   dropped          `after` for cleared keys taken out since keys were last added. A walk may still stand at one
--   dropped_earlier  the same, for the time before that
--   size             how many keys the table had when it was last looked at
--   may_lack_keys    whether a walk has started since then without looking
--   credit
local chains = setmetatable({}, { __mode = "k" })

-- The keys of `t` that are not in `known`, in order, and the number of all its keys.
local function sorted_keys(t, known)
  local keys, count, length = {}, 0, 0
  while rawget(t, length + 1) ~= nil do
    length = length + 1
    if known[length] == nil then keys[#keys + 1] = length end
  end
  local numbers, texts, others = {}, {}, {}
  for key in raw_next, t do
    count = count + 1
    if known[key] == nil then
      local kind = type(key)
      if kind == "string" then
        texts[#texts + 1] = key
      elseif kind == "number" then
        if key < 1 or key > length or key % 1 ~= 0 then numbers[#numbers + 1] = key end
      elseif kind ~= "boolean" then
        others[#others + 1] = key
      end
    end
  end
  sort(numbers)
  sort(texts)
  move(numbers, 1, #numbers, #keys + 1, keys)
  move(texts, 1, #texts, #keys + 1, keys)
  if known[false] == nil and rawget(t, false) ~= nil then keys[#keys + 1] = false end
  if known[true] == nil and rawget(t, true) ~= nil then keys[#keys + 1] = true end
  return move(others, 1, #others, #keys + 1, keys), count
end

local function append(chain, keys)
  local after, last = chain.after, chain.tail
  for index = 1, #keys do
    local key = keys[index]
    after[last], last = key, key
  end
  chain.tail = {}
  after[last] = chain.tail
end

-- A table's first chain starts with credit, which building the table has paid for.
local function new_chain(t, credit)
  local chain = { after = {}, tail = HEAD, dropped = {}, dropped_earlier = {}, may_lack_keys = false }
  local keys, size = sorted_keys(t, chain.after)
  append(chain, keys)
  chain.size, chain.credit = size, credit or CREDIT_PER_STEP * size
  chains[t] = chain
  return chain
end

-- Whether `t` has keys that its chain lacks. The loop never stops early: the instructions that it runs are a bot's
-- clock, so they must not depend on Lua's order.
local function has_new_keys(t, chain)
  local after, size, new = chain.after, 0, 0
  for key in raw_next, t do
    size = size + 1
    if after[key] == nil then new = new + 1 end
  end
  chain.size, chain.may_lack_keys = size, false
  return new > 0
end

-- Adds any new keys at the end of the chain, where walks that are under way will meet them.
local function catch_up(t, chain)
  if not has_new_keys(t, chain) then return end
  append(chain, (sorted_keys(t, chain.after)))
  -- Adding a key ends every walk, so none can still stand at a key that was dropped before the last addition.
  chain.dropped_earlier, chain.dropped = chain.dropped, {}
end

local function start(t)
  local chain = chains[t]
  if chain == nil then return new_chain(t) end
  chain.credit = chain.credit + CREDIT_PER_START
  if chain.credit < chain.size then
    chain.may_lack_keys = true
    return chain
  end
  chain.credit = chain.credit - chain.size
  if chain.may_lack_keys then
    catch_up(t, chain)
  elseif has_new_keys(t, chain) then
    -- They were added since the last start, so no walk is under way, and all the keys can be sorted again.
    return new_chain(t, chain.credit)
  end
  return chain
end

local function key_after(chain, key)
  local following = chain.after[key]
  if following == nil then following = chain.dropped[key] end
  if following == nil then following = chain.dropped_earlier[key] end
  return following
end

-- The first key after `from` that has a value, and that value. Cleared keys are dropped, so each is passed only once.
local function advance(t, chain, from)
  local after = chain.after
  local can_drop = after[from] ~= nil
  local key = key_after(chain, from)
  while true do
    if key == nil then error("invalid key to 'next'", 2) end
    if key == chain.tail and chain.may_lack_keys then catch_up(t, chain) end
    if key == chain.tail then return nil end
    local value = rawget(t, key)
    if value ~= nil then return key, value end
    local following = key_after(chain, key)
    if can_drop then
      chain.dropped[key], after[key], after[from] = following, nil, following
    end
    key = following
  end
end

local function ordered_next(t, key)
  if type(t) ~= "table" then return raw_next(t) end
  if key == nil then return advance(t, start(t), HEAD) end
  local chain = chains[t] or new_chain(t)
  chain.credit = chain.credit + CREDIT_PER_STEP
  local following = chain.after[key]
  if following ~= nil then
    local value = rawget(t, following)
    if value ~= nil then return following, value end
  elseif rawget(t, key) ~= nil then
    -- A walk may start from any key of the table, even a new one.
    catch_up(t, chain)
  end
  return advance(t, chain, key)
end

next = ordered_next

function pairs(t)
  local step, state, first = raw_pairs(t)
  if step == raw_next and type(state) == "table" then step = ordered_next end
  return step, state, first
end
