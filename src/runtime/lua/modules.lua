-- `require`, over the files that the host has read.

---@type Internals
local host = ...

local getinfo, getlocal = host.sandbox.debug.getinfo, host.sandbox.debug.getlocal
local error, gsub, type = error, host.sandbox.gsub, type

---@class Modules
local modules = {}

---@type table<string, any>
modules.loaded = { _G = _G }

---Modules that were first required during play, as name and caller. Nil until play starts.
---@type string[][]?
modules.late = nil

---A module that failed to load is not still loading, so the stack is asked and no flag is kept.
---@param key string
---@return boolean
local function isLoading(key)
  for level = 3, math.huge do
    local frame = getinfo(level, 'f')
    if not frame then
      break
    elseif frame.func == modules.require then
      local _, loading = getlocal(level, 3) -- its `key`
      if loading == key then
        return true
      end
    end
  end
  return false
end

---@type { folders: string[], load: fun() }?
local putOff

---Loads what has been put off, if anything has.
function modules.catchUp()
  local load = putOff and putOff.load
  putOff = nil
  if load then
    local late = modules.late
    -- The next VM loads these only if it needs them, so its checkpoint must not list them.
    modules.late = late and {}
    host.asTheGame(load)
    modules.late = late
  end
end

function live.__putOff(folders, load)
  putOff = { folders = folders, load = load }
  return modules.catchUp
end

function live.__hasBuiltIn(folder)
  return host.hasBuiltIn('scripts/' .. folder)
end

---@param name string
local function catchUpFor(name)
  local key = gsub(name, '%.', '/')
  for _, folder in ipairs(putOff and modules.loaded[key] == nil and putOff.folders or {}) do
    if key:sub(1, #folder) == folder then
      modules.catchUp()
    end
  end
end

---@param name string
---@param caller string
---@return any
function modules.require(name, caller)
  catchUpFor(name)
  local key = host.findModule(name, caller)
  if modules.loaded[key] == nil then
    if isLoading(key) then
      error("module '" .. name .. "' requires itself, directly or through others", 0)
    end
    local value = host.environments.enter(host.compileModule(name, caller))(name)
    modules.loaded[key] = value == nil and true or value
    if modules.late then
      modules.late[#modules.late + 1] = { name, caller }
      host.names.addAll({ [key] = value }, { name, host.portableName(key) })
    end
  end
  return modules.loaded[key]
end

---@param name string
---@param caller? string The path of any file of the mod that asks.
---@return any
function modules.requireFor(name, caller)
  if type(name) ~= 'string' then
    error('require takes the name of a module, not a ' .. type(name), 2)
  end
  -- Most calls are for one of the game's modules that has loaded, and need no search.
  local loaded = modules.loaded[gsub(name, '%.', '/')]
  if loaded ~= nil and name ~= '_G' then
    return loaded
  end
  return (modules.require(name, caller or ''))
end

function require(name)
  return modules.requireFor(name)
end

return modules
