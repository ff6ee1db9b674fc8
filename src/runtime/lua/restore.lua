-- Rebuilds a captured graph under this VM's scripts.
--
-- Each object's `init` runs first, so that new fields get their defaults and timers get new
-- closures. The saved fields are then laid over what it made, in place, because those closures
-- hold on to what it made. Below, a `fresh` value is one that `init` left where a saved one goes.

---@type Internals
local host = ...

local births, names = host.births, host.names
local metatableOf, setMetatable = host.sandbox.debug.getmetatable, host.sandbox.debug.setmetatable
local error, next, rawget, rawset, type, unpack = error, next, rawget, rawset, type, unpack

local REPORTED_FIELDS = 8
local NO_FIELDS = {}

-- Decoding one takes many times its size, in one step.
local LARGE_CHECKPOINT = 2 ^ 20

---A table that exists, and is waiting for its saved fields.
---@class Job
---@field number integer
---@field made? table<string, any> What the old `init` set, if an `init` made this table.
---@field remade? table<string, any> What the new one has set.
---@field prefix string The table's path within `made`.
---@field depth integer
---@field builtIn? table<any, boolean> Fields that are neither set nor removed.
---@field onlyAdds? boolean It is not known what was there, so no field is removed.

---@type Node[], table<integer, table>, table<table, boolean>, Job[], string[], integer
local nodes, built, isTaken, jobs, lost, builtCount

---Where a carried value differs from an edited one in `init`.
---@type { path: string, object: table, key: any, value: any }[]
local hidden = {}

---@type fun(link: any, fresh: any, owner?: Job, key?: any): any
local resolve

---Gives a path once for each field name, however many objects have that field.
---@param list table The reports so far.
---@param number integer
---@param key any
---@return string?
local function pathToReport(list, number, key)
  local field = tostring(key)
  if not list[field] and #list < REPORTED_FIELDS then
    list[field] = true
    return host.capture.pathOf(nodes, number) .. '.' .. field
  end
end

---@param job Job
---@param key any
---@return any
local function oldDefault(job, key)
  if job.made and (type(key) == 'string' or type(key) == 'number') then
    return job.made[job.prefix .. key]
  end
end

---@param job Job
local function fill(job)
  local node, target = nodes[job.number], built[job.number]
  local saved, builtIn = {}, job.builtIn or NO_FIELDS
  for key, value in next, node.fields do
    local old = oldDefault(job, key)
    local new = old ~= nil and job.remade[job.prefix .. key]
    if old ~= nil and new ~= nil and new ~= old and new ~= value and old == old then
      local path = pathToReport(hidden, job.number, key)
      hidden[#hidden + 1] = path and { path = path, object = target, key = key, value = new }
    end
    saved[key] = value
  end
  for index = 1, #node.links, 2 do
    local key, link = resolve(node.links[index]), node.links[index + 1]
    if key ~= nil then
      saved[key] = resolve(link, rawget(target, key), job, key)
      local path = saved[key] == nil and pathToReport(lost, job.number, key)
      lost[#lost + 1] = path and path .. ' (a ' .. (link.kind or 'file') .. ')' or nil
    end
  end
  -- Of the fields that were not saved, only those stay that the new `init` sets and the old one did
  -- not. The game has removed the others, as it does a chain that the deal put on a tile.
  for key in next, job.onlyAdds and NO_FIELDS or target do
    local isNew = type(key) == 'string'
      and job.remade
      and job.remade[job.prefix .. key] ~= nil
      and oldDefault(job, key) == nil
    if saved[key] == nil and not isNew and key ~= '__birth' and not builtIn[key] then
      rawset(target, key, nil)
    end
  end
  for key, value in next, saved do
    if not builtIn[key] then
      rawset(target, key, value)
    end
  end
end

---Fills every table that has been queued since there were `count` jobs.
---@param count integer
local function finishJobs(count)
  while #jobs > count do
    local job = jobs[#jobs]
    jobs[#jobs] = nil
    fill(job)
  end
end

---@param saved Birth
---@param fresh? Birth
---@return boolean
local function isSameBirth(saved, fresh)
  if not fresh or saved.random ~= fresh.random or saved.count ~= fresh.count then
    return false
  end
  for index = 1, saved.count do
    if type(saved[index]) ~= 'table' and saved[index] ~= fresh[index] then
      return false
    end
  end
  return true
end

---@param object table
---@param birth Birth
local function runInit(object, birth)
  local before, arguments, count = rawget(object, '__birth') or {}, {}, #jobs
  for index = 1, birth.count do
    arguments[index] = resolve(birth[index], before[index])
  end
  finishJobs(count)

  -- Undo the `init` that its owner ran with other arguments. Functions may be the owner's doing.
  for key, value in next, object do
    if type(value) ~= 'function' then
      rawset(object, key, nil)
    end
  end
  for id, owner in next, births.timerOwners or {} do
    if owner == object then
      host.removeTimer(id)
    end
  end

  host.setRandom(birth.random)
  births.init(object, unpack(arguments, 1, birth.count))
end

---While a save is opened under other skins or packs: an object whose class has gone was one of theirs.
local mayLackClasses = false

---@param link Link
local function missingClass(link)
  local name, isNeeded = tostring(link.name), not mayLackClasses
  for _, mod in ipairs(__mods.running()) do
    isNeeded = isNeeded or mod.changes == 'rules' and name:sub(1, #mod.name + 1) == mod.name .. ':'
  end
  if isNeeded then
    error("the class '" .. name .. "' no longer exists", 0)
  end
end

---@param number integer
---@param fresh any
---@param owner? Job
---@param key? any
---@return table?
local function build(number, fresh, owner, key)
  local node = nodes[number]
  local isFree = type(fresh) == 'table' and not isTaken[fresh] and not names.of[fresh]
  local freshMeta = isFree and metatableOf(fresh) or nil
  local meta = resolve(node.meta, not names.of[freshMeta] and freshMeta or nil)
  if node.meta and not meta then
    -- The class may only have been renamed.
    meta = freshMeta or missingClass(node.meta)
    if not meta then
      return nil
    end
  end
  local target = isFree and freshMeta == meta and fresh or {}
  setMetatable(target, meta)
  built[number], isTaken[target], builtCount = target, true, builtCount + 1
  host.capture.progress(builtCount)

  local job = { number = number, prefix = '', depth = 0 }
  if node.birth then
    if not isSameBirth(node.birth, rawget(target, '__birth')) then
      runInit(target, node.birth)
    end
    job.made, job.remade = node.birth.made, rawget(target, '__birth').made
  elseif owner and not meta and owner.depth < births.DEPTH and oldDefault(owner, key) then
    job.made, job.remade = owner.made, owner.remade
    job.prefix, job.depth = owner.prefix .. key .. '.', owner.depth + 1
  end
  jobs[#jobs + 1] = job
  return target
end

---@param value any
---@return any path The file of a host object.
local function pathOf(value)
  return type(value) == 'userdata' and select(3, host.recipe(value))
end

function resolve(link, fresh, owner, key)
  if type(link) ~= 'table' then
    return link
  elseif link.node then
    return built[link.node] or build(link.node, fresh, owner, key)
  elseif link.isEndedTimer then
    -- `init` may have started it again, but the game had seen it end.
    local isTimer = type(fresh) == 'userdata' and not host.recipe(fresh)
    return (isTimer and fresh or Timer.tween(0, {})):remove()
  elseif link.recipe and link.recipe[1] == 'audio' and pathOf(fresh) == link.recipe[3] then
    -- `init` may have started it, and only that source can stop it.
    if link.recipe[2] == '__newSource' then
      pcall(fresh.setVolume, fresh, link.recipe[4])
      pcall(fresh.setPitch, fresh, link.recipe[5])
    end
    return fresh
  elseif link.recipe then
    local succeeded, object = pcall(_G[link.recipe[1]][link.recipe[2]], unpack(link.recipe, 3))
    return succeeded and object or fresh
  end
  return names.find(link.name) or fresh
end

---An object that an `init` made, and a saved one then replaced, must not go on ticking.
---@param root table
---@param owners table<integer, table>
local function removeOrphanTimers(root, owners)
  local reachable
  for id, owner in next, owners do
    if not isTaken[owner] then
      reachable = reachable or host.capture.reachable(root)
      if not reachable[owner] then
        host.removeTimer(id)
      end
    end
  end
end

---@param savedNodes Node[]
local function begin(savedNodes)
  nodes, built, isTaken, jobs, lost, hidden, builtCount = savedNodes, {}, {}, {}, {}, {}, 0
end

---@param root table
---@param owners table<integer, table>
local function finish(root, owners)
  finishJobs(0)
  births.timerOwners = nil
  removeOrphanTimers(root, owners)
  nodes, built, isTaken = {}, {}, {}
end

---@class Restore
local restore = {}

---@param bytes string
---@return table root
---@return string[] lost Fields that could be neither carried nor rebuilt.
function restore.from(bytes)
  if #bytes > LARGE_CHECKPOINT then
    host.extend()
  end
  ---@type Snapshot
  local snapshot = host.sandbox.buffer.decode(bytes)
  for _, module in ipairs(snapshot.late) do
    -- If the new scripts still need one that fails, they will say so when they require it.
    pcall(host.modules.require, module[1], module[2])
  end

  local owners = {}
  births.timerOwners = owners
  begin(snapshot.nodes)
  mayLackClasses = false
  local root = assert(build(1))
  finish(root, owners)
  host.setRandom(snapshot.random)
  return root, lost
end

---An object that exists already, and the node whose fields it gets.
---@class Place
---@field number integer
---@field target table
---@field made? table<string, boolean> What the old `init` set. Nil if that is not known.
---@field builtIn? table<any, boolean> Nil if it is only there for links to lead to.

---Like `from`, for objects that the caller builds.
---@param prepare fun(): Node[], Place[]
---@param hasOtherGuests boolean
function restore.onto(prepare, hasOtherGuests)
  local outer = births.timerOwners
  local owners = outer or {}
  births.timerOwners = owners
  local savedNodes, places = prepare()
  local random, targets = host.getRandom(), {}
  begin(savedNodes)
  mayLackClasses = hasOtherGuests
  for index, place in ipairs(places) do
    built[place.number], isTaken[place.target], targets[index] = place.target, true, place.target
  end
  for _, place in ipairs(places) do
    local meta, birth = nodes[place.number].meta, rawget(place.target, '__birth')
    if meta then
      setMetatable(place.target, resolve(meta) or missingClass(meta) or metatableOf(place.target))
    end
    jobs[#jobs + 1] = place.builtIn
      and {
        number = place.number,
        prefix = '',
        depth = 0,
        made = place.made,
        remade = birth and birth.made or NO_FIELDS,
        builtIn = place.builtIn,
        onlyAdds = not place.made,
      }
  end
  -- Within another's `prepare`, it is for that one to see whose timers stay.
  host.quietly(finish, targets, outer and {} or owners)
  host.setRandom(random)
  hidden, births.timerOwners = {}, outer
end

---The fields of the last restore whose carried value hides an edit to `init`. The scripts may have
---brought some up to date since.
---@return string[]
function restore.hiddenEdits()
  local paths = {}
  for _, field in ipairs(hidden) do
    paths[#paths + 1] = rawget(field.object, field.key) ~= field.value and field.path or nil
  end
  return paths
end

return restore
