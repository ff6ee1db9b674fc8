-- Reads what pack.lua wrote, as the nodes of a checkpoint, and has restore.lua lay them over a game.

---@type Internals
local host = ...

local MARK, SCALAR = host.pack.MARK, host.births.SCALAR
local error, ipairs, next, type = error, ipairs, next, type

local NUMBERS = { inf = math.huge, ['-inf'] = -math.huge, nan = 0 / 0 }
local RECIPES = {
  ['graphics.newImage'] = true,
  ['graphics.__newImage'] = true,
  ['graphics.newQuad'] = true,
  ['graphics.newFont'] = true,
  ['audio.newSource'] = true,
  ['audio.__newSource'] = true,
}
local MOST_ARGUMENTS, RANDOM_BYTES = 250, 32

---@type Node[], table[], table<string, table<string, integer>>
local nodes, tables, places

---The modules that the names come from, where loading the scripts does not require them.
---@type string[][]
local late

---A save is a file that anyone may have edited.
---@param value any
---@param wanted type
---@param what string
---@return any value
local function expect(value, wanted, what)
  if type(value) ~= wanted then
    error(('%s should be a %s, but is %s'):format(what, wanted, type(value)), 0)
  end
  return value
end

---@param text any
---@return string
local function unhex(text)
  local bytes = expect(text, 'string', 'a byte string'):gsub('..', function(pair)
    return string.char(tonumber(pair, 16) or error('a byte string is not hexadecimal', 0))
  end)
  return bytes
end

---@param paths any
---@return table<string, boolean>
local function setOf(paths)
  local set = {}
  for _, path in next, expect(paths, 'table', 'a list of paths') do
    set[expect(path, 'string', 'a path')] = true
  end
  return set
end

---@return integer
local function addNode()
  nodes[#nodes + 1] = { fields = {}, links = {} }
  host.capture.progress(#nodes)
  return #nodes
end

---@param kind any
---@param name any
---@return integer
local function nodeOfPlace(kind, name)
  places[expect(kind, 'string', 'a kind of object')] = places[kind] or {}
  places[kind][expect(name, 'string', "an object's name")] = places[kind][name] or addNode()
  return places[kind][name]
end

---@type fun(packed: any, number: integer)
local readTable

---@param packed any
---@return any scalarOrLink
local function readValue(packed)
  if type(packed) ~= 'table' then
    return packed
  end
  local mark = expect(packed[MARK] or {}, 'table', MARK)
  if mark.number then
    return NUMBERS[mark.number] or error('a number is not one of inf, -inf and nan', 0)
  elseif mark.bytes then
    return unhex(mark.bytes)
  elseif mark.object then
    return { node = nodeOfPlace(mark.object, mark.at) }
  elseif mark.table then
    expect(tables[mark.table], 'table', 'a numbered table')
    return { node = mark.table }
  elseif mark.recipe then
    local recipe = expect(mark.recipe, 'table', 'a recipe')
    local isKnown = RECIPES[tostring(recipe[1]) .. '.' .. tostring(recipe[2])]
    return { recipe = isKnown and recipe or error('a recipe makes no image, font or sound', 0) }
  elseif mark.kind or mark.isEndedTimer then
    local name = mark.name and expect(mark.name, 'string', 'a name')
    late[#late + 1] = mark.from and expect(mark.from, 'table', 'a module') or nil
    return { name = name, kind = tostring(mark.kind), isEndedTimer = mark.isEndedTimer }
  end
  local number = addNode()
  readTable(packed, number)
  return { node = number }
end

---@param packed any
---@return Birth
local function readBirth(packed)
  local random = unhex(expect(packed, 'table', 'a birth').random)
  local count = expect(packed.count, 'number', 'a count of arguments')
  if #random ~= RANDOM_BYTES or count % 1 ~= 0 or count < 0 or count > MOST_ARGUMENTS then
    error("an object's birth is damaged", 0)
  end
  local birth = { random = random, count = count, made = setOf(packed.made) }
  for index = 1, count do
    birth[index] = readValue(expect(packed.arguments, 'table', 'arguments')[index])
  end
  return birth
end

function readTable(packed, number)
  local node, mark =
    nodes[number], expect(expect(packed, 'table', 'an object')[MARK] or {}, 'table', MARK)
  ---@param key any
  ---@param value any
  local function add(key, value)
    if SCALAR[type(key)] and SCALAR[type(value)] then
      node.fields[key] = value
    else
      node.links[#node.links + 1], node.links[#node.links + 2] = key, value
    end
  end
  for key, value in next, packed do
    if key ~= MARK and key ~= '__birth' then
      add(readValue(key), readValue(value))
    end
  end
  for _, entry in ipairs(expect(mark.entries or {}, 'table', 'entries')) do
    if #expect(entry, 'table', 'an entry') ~= 2 then
      error('an entry should be a key and a value', 0)
    end
    add(readValue(entry[1]), readValue(entry[2]))
  end
  node.meta = mark.class and expect(readValue(mark.class), 'table', 'a class') or nil
  node.birth = mark.birth and readBirth(mark.birth) or nil
end

---@param packed any
---@return table<string, table<string, boolean>>? made By kind.
local function read(packed)
  nodes, places, late = {}, {}, {}
  tables = expect(expect(packed, 'table', 'fields').tables, 'table', 'tables')
  for _ = 1, #tables do
    addNode()
  end
  for number = 1, #tables do
    readTable(tables[number], number)
  end
  for kind, objects in next, expect(packed.objects, 'table', 'objects') do
    for name, object in next, expect(objects, 'table', 'a kind of object') do
      readTable(object, nodeOfPlace(kind, name))
    end
  end
  for _, copy in next, expect(packed.named or {}, 'table', 'named') do
    expect(copy, 'table', 'a named table')
  end
  local made = packed.made and {}
  for kind, paths in next, expect(packed.made or {}, 'table', 'made') do
    made[kind] = setOf(paths)
  end
  return made
end

---A field that `init` gives to only some objects, by chance, is not one that all now need.
---@param group Group
---@param made table<string, boolean>
local function addChanceFields(group, made)
  local total, counts = 0, {}
  for _, object in next, group.objects do
    local birth = rawget(object, '__birth')
    for path in next, birth and birth.drew and birth.made or {} do
      counts[path] = (counts[path] or 0) + 1
    end
    total = total + 1
  end
  for path, count in next, counts do
    made[path] = made[path] or count < total or nil
  end
end

---@param packed any
---@return string?
function storage.__problemIn(packed)
  local succeeded, problem = pcall(read, packed)
  nodes, tables, places = {}, {}, {}
  return not succeeded and tostring(problem) or nil
end

---@param target table
---@param copy table
local function overwrite(target, copy)
  for key in next, target do
    if copy[key] == nil then
      target[key] = nil
    end
  end
  for key, value in next, copy do
    if type(value) == 'table' and type(target[key]) == 'table' then
      overwrite(target[key], value)
    else
      target[key] = value
    end
  end
end

---Brings back what the saved names stand for.
---@param packed table
local function prepareNames(packed)
  for _, module in ipairs(late) do
    -- If it is gone, so are its names, and a class among them is then reported.
    pcall(host.modules.require, module[1], host.pathOf(tostring(module[2])) or '')
  end
  -- After an edit the scripts' own tables start anew, as they do at a reload.
  for name, copy in next, packed.named and packed.scripts == host.checksum() and packed.named or {} do
    local target = host.names.find(name)
    if type(target) == 'table' and storage.canKeep(target) then
      overwrite(target, copy)
    end
  end
end

---@param groups table<string, Group>
---@param madeByKind? table<string, table<string, boolean>>
---@return Place[]
local function placesOf(groups, madeByKind)
  local list = {}
  for kind, group in next, groups do
    local made = madeByKind and (madeByKind[kind] or {})
    if made then
      addChanceFields(group, made)
    end
    for name, object in next, group.objects do
      local number = nodeOfPlace(kind, name)
      list[#list + 1] = { number = number, target = object, made = made, builtIn = group.builtIn }
    end
  end
  return list
end

---@param packed any
---@param groups table<string, Group>
function storage.__preview(packed, groups)
  host.restore.onto(function()
    read(packed)
    prepareNames(packed)
    for _, node in ipairs(nodes) do
      node.birth = nil
    end
    return nodes, placesOf(groups)
  end, packed.guests ~= host.checksumOfGuests())
end

---@param packed any
---@param build fun(): table<string, Group>
function storage.__unpack(packed, build)
  host.restore.onto(function()
    local groups = build()
    local made = read(packed)
    prepareNames(packed)
    return nodes, placesOf(groups, made)
  end, packed.guests ~= host.checksumOfGuests())
  nodes, tables, places = {}, {}, {}
end

return {}
