-- What happens in a game, for whoever wants to know. Effects, sounds and mods all listen here.

local soundness = require 'engine.checks.soundness'

local events = {}

---Every listener gets the PlayState first, and then what is noted here.
---@alias EventName
---| string # one that a mod has defined
---| 'select' # the tile
---| 'swap' # the two tiles, as they start to move
---| 'swapBack' # the two tiles of a swap that was not legal
---| 'wave' # the Clearing, scored but not yet removed, and the points that it gave
---| 'moveEnd' # the cascade is over; the board may still be changed, and play waits for a timer that is returned
---| 'settle' # matches that are about to clear unscored, and their Clearing
---| 'shuffle' # the tiles have new cells, and are about to fly there
---| 'rest' # input is open again; also follows each reload
---| 'levelUp' # Timed mode has reached a goal
---| 'finish' # the result
---| 'refuse' # a selection or a gesture was no move
---| 'opponent' # the move that the opponent is about to make
---| 'moved' # a move that was not refused is over, with any of the opponent's
---| 'feature' # the name of a cell feature that has just acted, and its Place

local NAMES = {
  'select',
  'swap',
  'swapBack',
  'wave',
  'moveEnd',
  'settle',
  'shuffle',
  'rest',
  'levelUp',
  'finish',
  'refuse',
  'opponent',
  'moved',
  'feature',
}

---@type table<string, function[]>
local listeners = {}
for _, name in ipairs(NAMES) do
  listeners[name] = {}
end

---The message for a name that no event has. Private.
---@param name any
---@return string
function events.__unknown(name)
  return ("there is no event named '%s'; the events are %s"):format(name, table.concat(NAMES, ', '))
end

---@param name string
---@return function[]
local function listenersOf(name)
  return listeners[name] or error(events.__unknown(name), 3)
end

events.__listeners, events.__listenersOf = listeners, listenersOf

---Adds an event of a mod's own, for it to emit and for other mods to listen to.
---@param name string
function events.define(name)
  if type(name) ~= 'string' then
    error('events.define needs a name, but got ' .. type(name), 2)
  elseif not listeners[name] then
    listeners[name], NAMES[#NAMES + 1] = {}, name
  end
end

---Call this at the top level of a file, so that each reload adds the listener exactly once.
---@param name EventName
---@param listener fun(play: PlayState, ...: any): any
function events.on(name, listener)
  if type(listener) ~= 'function' then
    error('events.on needs a function to call, but got ' .. type(listener), 2)
  end
  table.insert(listenersOf(name), listener)
end

---The same for a listener that serves only the screen. It is not called for a bot's game or a copy.
---Private.
---@param name EventName
---@param listener fun(play: PlayState, ...: any): any
function events.__onSeen(name, listener)
  if graphics.isActive() then
    events.on(name, function(...)
      return graphics.isActive() and listener(...) or nil
    end)
  end
end

---Calls the listeners in the order in which they were added.
---@param name EventName
---@param play PlayState
---@param ... any
function events.emit(name, play, ...)
  local all = listenersOf(name)
  if not all[1] then
    return
  end
  -- A move does not wait for the effects of those who listen to it.
  local group = Timer.__join(0)
  for _, listener in ipairs(all) do
    listener(play, ...)
    soundness.after(listener, type(play) == 'table' and play.board or nil)
  end
  Timer.__join(group)
end

---Runs `work` with nobody listening to an event. Private.
---@param name EventName
---@param work fun()
---@return boolean wasEmitted
function events.__intercept(name, work)
  local own, wasEmitted = listenersOf(name), false
  listeners[name] = {
    function()
      wasEmitted = true
    end,
  }
  work()
  listeners[name] = own
  return wasEmitted
end

return events
