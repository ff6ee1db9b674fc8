-- What the Rust side calls. It holds the Game object, which is the root of every checkpoint.

---@type Internals
local host = ...

local modules = host.modules
local INSPECTED_FIELDS = 24

local driver = {}

---@type table
local game

function driver.load()
  modules.require('main', '')
end

---@param path string
---@param chunk function
function driver.runMod(path, chunk)
  modules.loaded[path] = host.environments.enter(chunk, path)() or true
end

driver.prepareScript = host.environments.enterAsScript

---@param module string
---@param name? string Without one, the module is itself the function.
---@return any
function driver.find(module, name)
  local found = modules.require(module, '')
  if name then
    found = type(found) == 'table' and found[name]
  end
  return found or error(("the module '%s' must return a table with '%s'"):format(module, name), 0)
end

---Ends loading. What exists now belongs to the scripts, and what is made later is state.
function driver.seal()
  host.names.addAll(modules.loaded)
  modules.late, host.births.isRecording = {}, not host.isForBots
end

---@param options table
function driver.start(options)
  game = driver.find('main')()
  game:start(options)
end

---@param bytes string
---@return string[] lost
function driver.restore(bytes)
  local root, lost = host.restore.from(bytes)
  game = root
  return lost
end

driver.hiddenEdits = host.restore.hiddenEdits

---@param method string
---@param ... any
function driver.tell(method, ...)
  game[method](game, ...)
end

---The one way to call a hook: if the game has it. One that it lacks counts as an answer of nil.
---@param module string
---@param name string
---@param ... any
---@return any ...
function driver.call(module, name, ...)
  local hook = driver.find(module)[name]
  if hook then
    return hook(...)
  end
end

---The same, with the Game object as the first argument.
---@param module string
---@param name string
---@param ... any
---@return any ...
function driver.ask(module, name, ...)
  return driver.call(module, name, game, ...)
end

---@return table
function driver.capture()
  driver.ask('hooks', 'beforeCapture')
  return {
    bytes = host.capture.take(game),
    shape = driver.ask('hooks', 'shape'),
    options = driver.ask('hooks', 'restartOptions'),
    outcome = driver.ask('hooks', 'outcome'),
  }
end

---Draws again, to raise an error at the push that had no pop. Watching every frame would be slow.
function driver.findUnbalancedPush()
  local getinfo, push, pop = host.sandbox.debug.getinfo, graphics.push, graphics.pop
  local open, suspect = {}, nil
  function graphics.push()
    open[#open + 1] = getinfo(2, 'Slf')
    push()
  end
  function graphics.pop()
    -- A pop in another function has taken a push that was not its own.
    local pushed = table.remove(open)
    suspect = suspect or pushed and pushed.func ~= getinfo(2, 'f').func and pushed
    pop()
  end
  game:draw()
  graphics.push, graphics.pop = push, pop
  local place = suspect or open[#open]
  if place then
    error(
      ('%s:%d: this graphics.push has no graphics.pop'):format(place.short_src, place.currentline),
      0
    )
  end
end

---The fields of whatever is under the pointer, as lines of text.
---@return string[]
function driver.inspect()
  local lines = {}
  for key, value in next, driver.ask('hooks', 'inspect') or {} do
    if key ~= '__birth' then
      lines[#lines + 1] = ('%.40s = %.60s'):format(tostring(key), host.show.briefly(value))
    end
  end
  table.sort(lines)
  return { unpack(lines, 1, math.min(#lines, INSPECTED_FIELDS)) }
end

driver.framesOf, driver.trace = host.inspection.framesOf, host.inspection.trace

function host.inspection.searches()
  return game and driver.call('hooks', 'searches')
end

---Calls a function of prompt.lua, with the names that a typed line can use.
---@param name string
---@param line? string
---@return any ...
function driver.prompt(name, line)
  local play = game.currentPlay and game:currentPlay()
  local names = { game = game, play = play, board = play and play.board }
  names.rules, names.registry = modules.loaded.rules, modules.loaded.registry
  return host.prompt[name](names, line)
end

return driver
