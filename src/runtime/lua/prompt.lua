-- Runs and completes the lines that are typed into the console.

---@type Internals
local host = ...

local metatableOf, sort = host.sandbox.debug.getmetatable, host.sandbox.sort
local globals, load, next, rawget, select, type = _G, load, next, rawget, select, type

local LONGEST_PATH = 200

-- Far enough for registry.modes.entries.zen.update.
local WATCHED_DEPTH = 4

---@class Prompt
local prompt = {}

---What a line assigns stays in here, and an unknown name is looked up among the globals.
local scope = setmetatable({}, { __index = globals })

---@type table<table, table>
local fieldsBefore = {}
local hadChanged = false

-- What a module does as it first loads is no change of the typist's.
function scope.require(name)
  if host.modules.loaded[tostring(name):gsub('%.', '/')] ~= nil then
    return require(name)
  end
  local hasChanged, module = prompt.hasAModuleChanged(), require(name)
  prompt.noteModules()
  hadChanged = hasChanged
  return module
end

---@param names table<string, any> They are renewed for each line.
local function enter(names)
  scope.game, scope.play, scope.board = names.game, names.play, names.board
  scope.rules, scope.registry = names.rules, names.registry
  scope.storage = setmetatable(host.storageOf(), { __index = storage })
end

---@param ... any
---@return string?
local function answer(...)
  local parts = { ... }
  for index = 1, select('#', ...) do
    parts[index] = host.show.readably(parts[index])
  end
  return parts[1] and table.concat(parts, ', ')
end

---@param names table<string, any>
---@param line string An expression, or statements.
---@return string? answer
function prompt.run(names, line)
  enter(names)
  if not names.play and (line:find('^%s*play%f[^%w_]') or line:find('^%s*board%f[^%w_]')) then
    error('no board is on screen, so there is no `play` and no `board`', 0)
  end
  -- A local would be gone by the next line.
  line = line:gsub('^%s*local%s+([%a_][%w_,%s]*=)', '%1'):gsub('^%s*local%s+function', 'function')
  local chunk, problem = load('return ' .. line, '=console', nil, scope)
  if not chunk then
    chunk, problem = load(line, '=console', nil, scope)
  end
  return answer((chunk or error(problem, 0))())
end

---A table, and those that it inherits from. No script runs to find them.
---@param object any
---@return table[]
local function lineageOf(object)
  local lineage = {}
  while type(object) == 'table' and #lineage < 16 do
    lineage[#lineage + 1] = object
    object = rawget(metatableOf(object) or {}, '__index')
  end
  return lineage
end

---The names that could stand at the end of a line.
---@param names table<string, any>
---@param line string
---@return string[] choices
---@return integer typed How many of their bytes are there already.
function prompt.complete(names, line)
  enter(names)
  local path, start = line:sub(-LONGEST_PATH):match('[%w_.:%[%]]*$'):match('^(.-)([%w_]*)$')
  local lineage, choices, isListed = lineageOf(scope), {}, {}
  for step in path:gmatch('[%w_]+') do
    local found
    for _, holder in ipairs(lineage) do
      found = found or rawget(holder, tonumber(step) or step)
    end
    lineage = lineageOf(found)
  end
  for _, holder in ipairs(lineage) do
    for name, value in next, holder do
      local fits = type(name) == 'string' and name:sub(1, #start) == start and not isListed[name]
      if
        fits
        and name:find('^%a[%w_]*$')
        and (path:sub(-1) ~= ':' or type(value) == 'function')
      then
        choices[#choices + 1], isListed[name] = name, true
      end
    end
  end
  sort(choices)
  return choices, #start
end

---Notes the fields of each module, such as `rules` and `Board`, and of the tables in them.
function prompt.noteModules()
  host.modules.catchUp()
  fieldsBefore, hadChanged = {}, false
  local level = host.modules.loaded
  for _ = 1, WATCHED_DEPTH do
    local deeper = {}
    for _, holder in next, level do
      -- A weak table is a cache.
      local isWeak = type(holder) == 'table' and rawget(metatableOf(holder) or {}, '__mode')
      if type(holder) == 'table' and not isWeak and not fieldsBefore[holder] then
        fieldsBefore[holder] = {}
        for key, value in next, holder do
          fieldsBefore[holder][key], deeper[#deeper + 1] =
            value, type(value) == 'table' and value or nil
        end
      end
    end
    level = deeper
  end
end

---@return boolean
function prompt.hasAModuleChanged()
  for module, before in next, fieldsBefore do
    for key, value in next, module do
      if before[key] ~= value and value == value then
        return true
      end
    end
    for key in next, before do
      if rawget(module, key) == nil then
        return true
      end
    end
  end
  return hadChanged
end

return prompt
