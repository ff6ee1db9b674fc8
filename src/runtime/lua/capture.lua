-- Turns the graph of objects under a root into bytes that another VM can restore.

---@type Internals
local host = ...

local SCALAR, named = host.births.SCALAR, host.names.of
local encode, metatableOf = host.sandbox.buffer.encode, host.sandbox.debug.getmetatable
local error, next, rawget, tostring, type = error, next, rawget, tostring, type

---A value that is no scalar. It has one of these fields.
---@class Link
---@field node? integer
---@field name? string With `kind`.
---@field from? string[] In a save, with `name`: see `names.origin`.
---@field recipe? any[] What `host.recipe` says.
---@field isEndedTimer? true
---@field kind? string Alone, the type of something that can't be carried.

---One table.
---@class Node
---@field fields table<any, any> The entries whose key and value are both scalars.
---@field links any[] The others, as key, value, key, value... Each is a scalar or a Link.
---@field meta? Link
---@field birth? Birth With Links for its arguments.
---@field parent? integer With `key`, the way by which it was first reached.
---@field key? string|number

---@class Snapshot
---@field nodes Node[] The root is first.
---@field random string
---@field late string[][]

---@class Capture
local capture = {}

---Such as 'screen.play.board', for messages.
---@param nodes Node[]
---@param number integer
---@return string
function capture.pathOf(nodes, number)
  local path, node = '', nodes[number]
  while node.parent and #path < 80 do
    path, node = '.' .. tostring(node.key) .. path, nodes[node.parent]
  end
  return (node.parent and '..' or 'game') .. path
end

local TABLES_PER_EXTENSION = 10000

---Asks the watchdog for more time and memory, as the work on a large state gets on.
---@param count integer The tables so far.
function capture.progress(count)
  if count % TABLES_PER_EXTENSION == 0 then
    host.extend()
  end
end

---The link to something that is not copied. Nil for a table that is state.
---@param value any No scalar.
---@return Link?
function capture.linkOutside(value)
  local kind = type(value)
  if named[value] then
    return { name = named[value], kind = kind }
  elseif kind == 'userdata' and host.recipe(value) then
    return { recipe = { host.recipe(value) } }
  elseif kind == 'userdata' and host.isEndedTimer(value) then
    return { isEndedTimer = true }
  elseif kind ~= 'table' then
    return { kind = kind }
  end
end

---Goes breadth first, so that a long chain of objects needs no deep recursion.
---@param root table
---@return Node[] nodes
---@return table<table, integer> numbers
local function walk(root)
  local nodes, tables, depths, numbers = { {} }, { root }, { 0 }, { [root] = 1 }
  local current = 1

  ---@param value any
  ---@param key any
  ---@return any
  local function link(value, key)
    if value == nil or SCALAR[type(value)] then
      return value
    elseif named[value] or type(value) ~= 'table' then
      return capture.linkOutside(value)
    elseif not numbers[value] then
      local number = #tables + 1
      numbers[value], tables[number], depths[number] = number, value, depths[current] + 1
      nodes[number] = { parent = current, key = SCALAR[type(key)] and key or '?' }
      if number > host.maxTables or depths[number] > host.maxDepth then
        local message = "the game's state is over the limit of %d tables or %d deep, at %s"
        error(message:format(host.maxTables, host.maxDepth, capture.pathOf(nodes, number)), 0)
      end
    end
    return { node = numbers[value] }
  end

  while tables[current] do
    local source, node, fields, links = tables[current], nodes[current], {}, {}
    for key, value in next, source do
      if SCALAR[type(value)] and SCALAR[type(key)] then
        fields[key] = value
      elseif key ~= '__birth' then
        links[#links + 1] = link(key, key)
        links[#links + 1] = link(value, key)
      end
    end
    node.fields, node.links, node.meta = fields, links, link(metatableOf(source), 'metatable')
    local birth = rawget(source, '__birth')
    if birth then
      node.birth = { random = birth.random, count = birth.count, made = birth.made }
      for index = 1, birth.count do
        node.birth[index] = link(birth[index], 'init')
      end
    end
    capture.progress(current)
    current = current + 1
  end
  return nodes, numbers
end

---@param root table
---@return string
function capture.take(root)
  return encode { nodes = walk(root), random = host.getRandom(), late = host.modules.late }
end

---@param root table
---@return table<table, integer>
function capture.reachable(root)
  local _, numbers = walk(root)
  return numbers
end

return capture
