-- Each mod's scripts run with a `require`, a `load`, a `storage` and a `tr` of their own. All other
-- globals are shared.

---@type Internals
local host = ...

local getinfo, setfenv = host.sandbox.debug.getinfo, host.sandbox.debug.setfenv
local globals, load, rawget, rawset, require = _G, load, rawget, rawset, host.modules.requireFor

---@class Environments
local environments = {}

---By the place of the mod, which is negative for its lib/.
---@type table<integer, table>
local made = {}

---@type table<integer, table>
local storages = {}

---@param path string
---@param place integer
---@param isLibrary boolean
---@return table
local function make(path, place, isLibrary)
  storages[place] = storages[place] or host.storageOf(place)
  local own = { storage = storages[place], tr = host.trOf(place) }
  own._G = own

  function own.require(name)
    if name == '_G' then
      return own
    end
    return require(name, path)
  end

  function own.load(text, name, mode, environment)
    return load(text, name, mode, environment or own)
  end
  own.loadstring = own.load

  -- These two are how a script tests for a global, or makes one late.
  function own.rawget(holder, key)
    return rawget(holder == own and rawget(own, key) == nil and globals or holder, key)
  end

  function own.rawset(holder, key, value)
    rawset(holder == own and globals or holder, key, value)
    return holder
  end

  -- Libraries that were not written for this game test for `love` or `debug` by reading it.
  local function leniently(_, name)
    return rawget(globals, name)
  end
  local shared = isLibrary and leniently or globals
  return setmetatable(own, { __index = shared, __newindex = globals, __metatable = false })
end

---Gives a file's code the environment of the mod that has the file.
---@param chunk function
---@param path string
---@return function chunk
function environments.enter(chunk, path)
  local place, isLibrary = host.environmentOf(path)
  if place then
    local key = isLibrary and -place or place
    made[key] = made[key] or make(path, place, isLibrary)
    setfenv(chunk, made[key])
  end
  return chunk
end

---The same for a script from the command line. One that is in no mod reaches every mod's storage.
---@param chunk function
---@param path string
---@return function chunk
function environments.enterAsScript(chunk, path)
  if __mods.running()[1] then
    local own = { storage = setmetatable(host.storageOf(), { __index = storage }) }
    setfenv(chunk, setmetatable(own, { __index = globals, __newindex = globals }))
  end
  return environments.enter(chunk, path)
end

function __mods.calling()
  for level = 2, math.huge do
    local frame = getinfo(level, 'S')
    local place = frame and host.environmentOf(frame.source:sub(2))
    if place or not frame then
      return place, place and frame.source:sub(2)
    end
  end
end

local ownPaths, isContested = host.ownPaths, {}
for _, paths in ipairs(ownPaths) do
  for path in next, paths do
    isContested[path] = true
  end
end

-- A path that is written out is made its mod's own as the script is compiled. This is for the others.
function __mods.ownPath(path)
  return isContested[path] and (ownPaths[__mods.calling()] or {})[path] or path
end

if next(isContested) then
  for name, library in next, { newImage = graphics, newFont = graphics, newSource = audio } do
    local new = library[name]
    library[name] = function(path, ...)
      return (new(path ~= nil and __mods.ownPath(path) or path, ...))
    end
  end
end

return environments
