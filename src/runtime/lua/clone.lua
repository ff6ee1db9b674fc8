-- Copies a graph of objects within one VM, for `PlayState:copy`. Unlike a restore, it runs no `init`.

---@type Internals
local host = ...

local kept, named, SCALAR = host.sandbox, host.names.of, host.births.SCALAR
local debug, newTable = kept.debug, kept.newTable
local assert, getmetatable, next, rawget, setmetatable, type =
  assert, getmetatable, next, rawget, setmetatable, type

local ROOM_FOR_FIELDS = 8

---The same code, whose upvalues are yet to be set.
---@param closure function
---@return function
local function cloneFunction(closure)
  return debug.setfenv(assert(kept.load(kept.dump(closure))), debug.getfenv(closure))
end

---Stands for what `coroutine.wrap` has made, which would go on in the first game.
local function refuseToResume()
  error("a coroutine can't run in a copy of the game: keep its state in plain fields", 0)
end

function live.__clone(root, isShared)
  local twins, queue, count, variables = {}, {}, 0, {}

  ---@param value any
  ---@return any
  local function twinOf(value)
    local kind = type(value)
    local twin
    if SCALAR[kind] or named[value] then
      return value
    elseif twins[value] or kind == 'thread' then
      return twins[value]
    elseif kind == 'table' and rawget(value, '__index') ~= value and not isShared(value) then
      twin = newTable(0, next(value) == nil and 0 or ROOM_FOR_FIELDS)
    elseif kind == 'function' and debug.getinfo(value, 'S').what == 'Lua' then
      twin = cloneFunction(value)
    elseif
      kind == 'function' and type(select(2, debug.getupvalue(value, 1)) or nil) == 'thread'
    then
      return refuseToResume
    else
      return value
    end
    count = count + 1
    twins[value], queue[count] = twin, value
    return twin
  end

  ---@param original table
  ---@param twin table
  local function fillTable(original, twin)
    for key, value in next, original do
      if key ~= '__birth' then
        twin[twinOf(key) or key] = twinOf(value)
      end
    end
    local meta = getmetatable(original)
    if meta ~= nil then
      setmetatable(twin, twinOf(type(meta) == 'table' and meta or debug.getmetatable(original)))
    end
  end

  ---A closure that `init` made must act on the copy. Those that share a variable still do.
  ---@param original function
  ---@param twin function
  local function fillFunction(original, twin)
    for index = 1, debug.getinfo(original, 'u').nups do
      local id, _, value = debug.upvalueid(original, index), debug.getupvalue(original, index)
      if variables[id] then
        debug.upvaluejoin(twin, index, variables[id].holder, variables[id].index)
      else
        variables[id] = { holder = twin, index = index }
        debug.setupvalue(twin, index, twinOf(value))
      end
    end
  end

  twins[root], queue[1], count = {}, root, 1
  local done = 0
  while done < count do
    done = done + 1
    local original = queue[done]
    if type(original) == 'table' then
      fillTable(original, twins[original])
    else
      fillFunction(original, twins[original])
    end
  end
  return twins[root]
end

return {}
