-- Records how each object was made, so that a restore can run its `init` again.
--
-- The record is a field of the object. In a weak table it would keep alive any object whose
-- arguments lead back to it.

---@type Internals
local host = ...

local getmetatable, next, rawset, select, type = getmetatable, next, rawset, select, type
local getRandom, nextTimer, named = host.getRandom, host.nextTimer, host.names.of

---@class Birth
---@field random string The generators as `init` found them, so that it draws the same numbers again.
---@field drew? boolean Whether `init` drew any.
---@field count integer Of the arguments, which are its list items.
---@field made table<string, any> What `init` set, by path such as 'stats.moves'.
---@field [integer] any

---@class Births
local births = {}

---Stands in `made` for a value that is no number, string or boolean.
births.OTHER = '\0'

births.SCALAR = { boolean = true, number = true, string = true }

---How many plain tables deep `made` looks, and at how many items of a list.
births.DEPTH, births.ITEMS = 2, 16

births.isRecording = false

---During a restore: the object whose `init` started each timer.
---@type table<integer, table>?
births.timerOwners = nil

local SCALAR, OTHER = births.SCALAR, births.OTHER

---@param made table<string, any>
---@param holder table
---@param prefix string
---@param depth integer
local function note(made, holder, prefix, depth)
  for key, value in next, holder do
    local isField = type(key) == 'string'
    if isField or type(key) == 'number' and key <= births.ITEMS and SCALAR[type(value)] then
      local path = depth == 0 and isField and key or prefix .. key
      if SCALAR[type(value)] then
        made[path] = value
      else
        made[path] = OTHER
        local isPlain = type(value) == 'table' and not getmetatable(value) and not named[value]
        if isPlain and depth < births.DEPTH then
          note(made, value, path .. '.', depth + 1)
        end
      end
    end
  end
end

---Runs the object's `init`, and records it.
---@param object table
---@param ... any
function births.init(object, ...)
  local birth = { random = getRandom(), count = select('#', ...), made = {}, ... }
  local owners = births.timerOwners
  local firstTimer = owners and nextTimer()
  if object.init then
    object:init(...)
  end
  if owners then
    for id = firstTimer, nextTimer() - 1 do
      owners[id] = owners[id] or object
    end
  end
  note(birth.made, object, '', 0)
  birth.drew = getRandom() ~= birth.random
  rawset(object, '__birth', birth)
end

return births
