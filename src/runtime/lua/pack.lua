-- Turns the fields that scripts have added to some objects into plain data, for a saved game.
-- It keeps what a checkpoint keeps. docs/saves.md has the format, and unpack.lua reads it.

---@type Internals
local host = ...

local capture, metatableOf = host.capture, host.sandbox.debug.getmetatable
local next, rawget, tostring, type = next, rawget, tostring, type
local canKeep, HUGE = storage.canKeep, math.huge

-- A table that would lie deeper than this goes in the list of tables, which storage has room for.
local DEEPEST = 18

---Objects of one kind, which whoever reads the save builds again before their fields come back.
---@class Group
---@field objects table<string, table> By a name that is steady, such as the cell's.
---@field builtIn? table<any, boolean> The fields to leave out. Nil if that is all of them.
---@field class? table

---@class Pack
local pack = {}

pack.MARK = '$'
local MARK, NONE = pack.MARK, {}

---@param value any
---@return boolean
local function isPlainScalar(value)
  local kind = type(value)
  if kind == 'string' then
    return not value:find('[\128-\255]') or canKeep(value)
  end
  return kind == 'boolean' or kind == 'number' and value > -HUGE and value < HUGE
end

---@param bytes string
---@return string
local function hex(bytes)
  return (bytes:gsub('.', function(byte)
    return ('%02x'):format(byte:byte())
  end))
end

---@param set table<string, any>
---@return string[]
local function sortedPaths(set)
  local paths = {}
  for path in next, set do
    paths[#paths + 1] = isPlainScalar(path) and path or nil
  end
  table.sort(paths)
  return paths
end

---@type table<table, Group>, table<table, integer>, table[], table<table, integer>
local groupOf, uses, listed, numbers
---@type table<Group, string>, table<table, string>
local kindOf, nameOf

---The tables of the scripts' own that fields refer to, by name. Play may have changed them.
---@type table<string, table>
local named

---Counts the ways to each table. One that has a single way can be written where it is used.
---@param owners table[] The objects that have fields to keep.
local function countUses(owners)
  local queue = {}
  for number, owner in ipairs(owners) do
    queue[number] = owner
  end
  ---@param value any
  local function use(value)
    if type(value) == 'table' and not groupOf[value] and not host.names.of[value] then
      uses[value] = (uses[value] or 0) + 1
      queue[#queue + 1] = uses[value] == 1 and value or nil
    end
  end
  for number, source in ipairs(queue) do
    local group = groupOf[source]
    for key, value in next, source do
      if key ~= '__birth' and not (group and group.builtIn[key]) then
        use(key)
        use(value)
      end
    end
    use(metatableOf(source))
    local birth = not group and rawget(source, '__birth') or NONE
    for index = 1, birth.count or 0 do
      use(birth[index])
    end
    capture.progress(number)
  end
end

---@type fun(source: table, depth: integer): table
local packTable

---@param value any
---@param depth integer
---@return any
local function packValue(value, depth)
  if value == nil or isPlainScalar(value) then
    return value
  elseif type(value) == 'number' then
    return { [MARK] = { number = tostring(value) } }
  elseif type(value) == 'string' then
    return { [MARK] = { bytes = hex(value) } }
  elseif groupOf[value] then
    return { [MARK] = { object = kindOf[groupOf[value]], at = nameOf[value] } }
  end
  local link = capture.linkOutside(value)
  if link then
    if link.kind == 'table' then
      named[link.name] = value
    end
    link.from = host.names.origin[value]
    return { [MARK] = link }
  elseif uses[value] == 1 and depth < DEEPEST then
    return packTable(value, depth)
  elseif not numbers[value] then
    listed[#listed + 1], numbers[value] = value, #listed + 1
  end
  return { [MARK] = { table = numbers[value] } }
end

---@param birth Birth
---@param depth integer
---@return table
local function packBirth(birth, depth)
  local packed = { random = hex(birth.random), count = birth.count, arguments = {} }
  packed.made = sortedPaths(birth.made)
  for index = 1, birth.count do
    packed.arguments[index] = packValue(birth[index], depth + 2)
  end
  return packed
end

function packTable(source, depth)
  local packed, entries, group = {}, nil, groupOf[source]
  local builtIn = group and group.builtIn or NONE
  for key, value in next, source do
    local isKept = key ~= '__birth' and not builtIn[key]
    if isKept and key ~= MARK and isPlainScalar(key) then
      packed[key] = packValue(value, depth + 1)
    elseif isKept then
      entries = entries or {}
      entries[#entries + 1] = { packValue(key, depth + 4), packValue(value, depth + 4) }
    end
  end
  local class, birth = metatableOf(source), not group and rawget(source, '__birth')
  class = (not group or class ~= group.class) and packValue(class, depth + 2) or nil
  if class or birth or entries then
    packed[MARK] =
      { class = class, birth = birth and packBirth(birth, depth + 2) or nil, entries = entries }
  end
  return packed
end

---@param object table
---@param group Group
---@param made table<string, boolean> Gets the paths of what its `init` set.
---@return boolean
local function hasOwnFields(object, group, made)
  local birth, builtIn = rawget(object, '__birth'), group.builtIn or NONE
  for path in next, birth and birth.made or NONE do
    if made[path] == nil and not builtIn[path] then
      made[path] = not builtIn[path:match('^[^.]*')]
    end
  end
  for key in next, object do
    if key ~= '__birth' and not builtIn[key] then
      return true
    end
  end
  return metatableOf(object) ~= group.class
end

---@param groups table<string, Group>
---@return table
function pack.take(groups)
  groupOf, uses, listed, numbers, kindOf, nameOf, named = {}, {}, {}, {}, {}, {}, {}
  local packed, owners = { objects = {}, made = {}, tables = {} }, {}
  for kind, group in next, groups do
    local made = {}
    for name, object in next, group.objects do
      groupOf[object], nameOf[object] = group, name
      owners[#owners + 1] = group.builtIn and hasOwnFields(object, group, made) and object or nil
    end
    for path, isOwn in next, made do
      made[path] = isOwn or nil
    end
    kindOf[group], packed.made[kind] = kind, next(made) and sortedPaths(made)
  end
  countUses(owners)
  for _, owner in ipairs(owners) do
    local kind = kindOf[groupOf[owner]]
    packed.objects[kind] = packed.objects[kind] or {}
    packed.objects[kind][nameOf[owner]] = packTable(owner, 1)
  end
  for number, source in ipairs(listed) do
    packed.tables[number] = packTable(source, 1)
  end
  packed.guests = next(named) and host.checksumOfGuests()
  for name, value in next, named do
    named[name] = canKeep(value) and value or nil
  end
  if next(named) then
    packed.named, packed.scripts = named, host.checksum()
  end
  groupOf, uses, listed, numbers, kindOf, nameOf = NONE, NONE, NONE, NONE, NONE, NONE
  return packed
end

storage.__pack = pack.take

return pack
