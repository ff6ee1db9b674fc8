-- Gives a name to each table and function that loading the scripts has made: modules, classes,
-- registered entries, file-locals. A checkpoint holds the name and never a copy, since an old copy
-- would hide an edit.

---@type Internals
local host = ...

local getinfo, getupvalue = host.sandbox.debug.getinfo, host.sandbox.debug.getupvalue
local next, rawget, type, sort = next, rawget, type, host.sandbox.sort
local newTable, OWN_SOURCE = host.sandbox.newTable, getinfo(1, 'S').source

-- A table that starts empty is copied each time that it doubles.
local USUAL_COUNT = 4096

---@class Names
local names = {}

---@type table<any, string>
names.of = newTable(0, USUAL_COUNT)

---Holds every name that was seen, so a thing is still found if an edit makes another name its first.
---@type table<string, any>
names.lookup = newTable(0, USUAL_COUNT)

---For what a module made that was first required during play: its name and its file.
---@type table<any, string[]>
names.origin = {}

local of, lookup = names.of, names.lookup
local NAMEABLE = { table = true, ['function'] = true, userdata = true }

---What a checkpoint or a save means by a name. A mod may have been given a name of its own since.
---@param name? string
---@return any
function names.find(name)
  if name and lookup[name] == nil then
    host.modules.catchUp()
  end
  for _, mod in ipairs(name and lookup[name] == nil and __mods.running() or {}) do
    if name and mod.formerName and name:sub(1, #mod.formerName + 1) == mod.formerName .. ':' then
      return lookup[mod.name .. name:sub(#mod.formerName + 1)]
    end
  end
  return lookup[name]
end

---What has a name, and has yet to be looked into.
---@type any[]
local found = {}

---@param value any
---@param name string
local function add(value, name)
  -- Closures from one factory have file-locals of the same name.
  while lookup[name] and lookup[name] ~= value do
    name = name .. "'"
  end
  lookup[name] = value
  if not of[value] then
    of[value], found[#found + 1] = name, value
  end
end

---@param holder table
local function addFields(holder)
  local keys, count = nil, 0
  for key, value in next, holder do
    if NAMEABLE[type(value)] and type(key) == 'string' then
      keys, count = keys or newTable(8, 0), count + 1
      keys[count] = key
    end
  end
  if not keys then
    return
  end
  -- The order of `pairs` differs from run to run, and names must not.
  if count > 1 then
    sort(keys)
  end
  for index = 1, count do
    add(rawget(holder, keys[index]), of[holder] and of[holder] .. '.' .. keys[index] or keys[index])
  end
end

---@param list table
local function addItems(list)
  local index, item = 1, rawget(list, 1)
  while item ~= nil do
    if NAMEABLE[type(item)] and not of[item] then
      add(item, of[list] .. '[' .. index .. ']')
    end
    index, item = index + 1, rawget(list, index + 1)
  end
end

---@param closure function
local function addFileLocals(closure)
  local source
  for index = 1, math.huge do
    local name, value = getupvalue(closure, index)
    -- The upvalues of a C function have empty names.
    if not name or name == '' then
      return
    elseif NAMEABLE[type(value)] and not of[value] then
      source = source or getinfo(closure, 'S').source
      if source == OWN_SOURCE then
        return
      end
      add(value, host.portableName(source:sub(2)) .. ':' .. name)
    end
  end
end

---Names all that can be reached from some modules. A path of field names is steadier than
---a place in a list or a local's name, so those are used only for what has no such path.
---@param modules table<string, any> By key, which for a mod's own is the path of its file.
---@param origin? string[]
function names.addAll(modules, origin)
  -- Saved games hold names too, so a name must not depend on where a mod's folder is.
  local roots = {}
  for key, module in next, modules do
    local name = host.portableName(key)
    roots[name] = module
  end
  found = {}
  addFields(roots)
  local byField, byPlace = 1, 1
  while found[byPlace] do
    local value = found[byField]
    if value then
      byField = byField + 1
      if type(value) == 'table' then
        addFields(value)
      end
    else
      value, byPlace = found[byPlace], byPlace + 1
      if origin then
        names.origin[value] = origin
      end
      if type(value) == 'table' then
        addItems(value)
      elseif type(value) == 'function' then
        addFileLocals(value)
      end
    end
  end
end

return names
