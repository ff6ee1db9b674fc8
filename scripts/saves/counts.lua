-- Groups of named numbers that only rise, under the two keys that the host merges between windows.

local Catalog = require 'engine.catalog'
local names = require 'saves.names'
local vetting = require 'saves.vetting'

local counts = {}

local BESTS, TOTALS, COUNTED = '__bests', '__totals', '__counted'

-- Past this, a number can't tell one whole value from the next.
local LARGEST = 2 ^ 53

---@alias Counts table<string, number?>

---@param count any
---@param name any
local function vet(count, name)
  vetting.type(name, 'string', 'its name')
  if vetting.type(count, 'number', 'it') < 0 or count > LARGEST then
    vetting.refuse('it cannot be ' .. count)
  end
end

---The sound numbers of a group. A bad one stays in the save until the group is next written.
---@param key string
---@param group string
---@return Counts sound
---@return table all What the key holds.
---@return boolean isDamaged
local function read(key, group)
  local all, sound, isDamaged = vetting.tableOrEmpty(storage.get(key), key), {}, false
  for name, count in pairs(vetting.tableOrEmpty(all[group], ("'%s'"):format(group))) do
    local refusal = vetting.refusalOf(vet, count, name)
    if refusal then
      storage.__copyAside(("'%.80s' in '%s' is damaged (%s)"):format(name, group, refusal.reason))
      isDamaged = true
    else
      sound[name] = count
    end
  end
  return sound, all, isDamaged
end

---@param key string
---@param group string
---@param changes Counts
---@param combine fun(old: number, change: number): number
local function write(key, group, changes, combine)
  local numbers, all, isDamaged = read(key, group)
  local hasRisen = false
  for name, change in pairs(changes) do
    local old = numbers[name] or 0
    local new = math.min(combine(old, change), LARGEST)
    if new > old then
      numbers[name], hasRisen = new, true
    end
  end
  if not hasRisen then
    return
  elseif isDamaged then
    -- The host lets a number only rise, which would keep a damaged one that is too high.
    storage.set(key, nil)
  end
  all[group] = numbers
  storage.set(key, all)
end

---@param group string
---@return Counts
function counts.bests(group)
  return (read(BESTS, group))
end

---@param group string
---@return Counts
function counts.totals(group)
  return (read(TOTALS, group))
end

---Raises those of some bests that are beaten.
---@param group string
---@param values Counts
function counts.raise(group, values)
  write(BESTS, group, values, math.max)
end

---Adds to some totals. An error takes a game back to before its move, which is then made again with
---the same receipt, and is not counted twice.
---@param group string
---@param amounts Counts
---@param receipt string
function counts.add(group, amounts, receipt)
  local last = vetting.tableOrEmpty(storage.get(COUNTED), COUNTED)
  if next(amounts) and last[group] ~= receipt then
    write(TOTALS, group, amounts, function(old, amount)
      return old + amount
    end)
    last[group] = receipt
    storage.set(COUNTED, last)
  end
end

---An entry's number, under each name that its mod has had.
---@param numbers Counts
---@param entry table
---@return number sum
---@return number highest
function counts.of(numbers, entry)
  local sum, highest = 0, 0
  for _, name in ipairs(names.of(Catalog.ownerOf(entry), 'count', entry.name)) do
    sum, highest = sum + (numbers[name] or 0), math.max(highest, numbers[name] or 0)
  end
  return sum, highest
end

return counts
