-- The waits of a move that nobody watches: a bot's, or a copy's. They take no time, unless a clock or
-- a mod's timer could tell. Then they are timers, and time passes in steps. Private.

local countdown = require 'engine.countdown'
local isUnedited = require 'engine.checks.isunedited'

local unwatched = {}

-- What each animation costs on a clock is rounded up to this.
local STEP = 0.25

-- A wait that becomes a timer late must still end before one of its length that was started after it.
local HEAD_START = 1e-6

---One game that is being played unwatched.
---@class Run
---@field play PlayState
---@field hasClock boolean
---@field move? MoveInProgress It has no timer to watch it, so `phases.runUnwatched` does that.
---@field callback? fun() What follows the wait that has been skipped.
---@field seconds? number
---@field group? integer Its group of timers, if the move may wait for that.

---@type Run?
unwatched.run = nil

---@param play PlayState
---@return Run
function unwatched.newRun(play)
  local isKnown = isUnedited(play.update) and isUnedited(play.mode.update)
  local hasClock = not isKnown or play.mode.hasClock or countdown.left(play) ~= nil
  return { play = play, hasClock = hasClock }
end

---@param run? Run
---@return boolean
local function maySkip(run)
  return run ~= nil and not run.hasClock and not run.callback and Timer.__isIdle()
end

---@type boolean?
local isUnmodded

---True if nobody need work out how long a wait takes. A mod might start a timer before it ends.
---@return boolean
function unwatched.isTimeless()
  if isUnmodded == nil and unwatched.run then
    isUnmodded = not __mods.running()[1] and live.__hasBuiltIn('')
  end
  return isUnmodded == true and maySkip(unwatched.run)
end

---Like `Timer.after`. A skipped wait calls back once the caller has returned, as a timer would.
---@param seconds number
---@param callback fun()
function unwatched.after(seconds, callback)
  local run = unwatched.run
  if run and run.move and maySkip(run) then
    run.seconds, run.callback = seconds, callback
    run.group = run.move.timers and Timer.__group()
  else
    Timer.after(seconds, callback)
  end
end

---Whether a skipped wait stands for a timer of this group or, with none, for any timer.
---@param group? integer
---@return boolean
function unwatched.isWaiting(group)
  local run = unwatched.run
  return run ~= nil and run.callback ~= nil and (not group or run.group == group)
end

---Ends the next wait, or else lets a step of time pass.
---@param run Run
---@return number? seconds The time that has passed.
function unwatched.step(run)
  local callback, group = run.callback, run.group
  if not callback then
    Timer.update(live.__timerTime(STEP))
    return STEP
  end
  run.callback = nil
  local outerGroup = group and Timer.__join(group)
  if Timer.__isIdle() then
    callback()
  else
    -- A mod has started a timer since, and the two must end in their right order.
    Timer.after(math.max(0, run.seconds - HEAD_START), callback)
  end
  if outerGroup then
    Timer.__join(outerGroup)
  end
end

-- `Timer.clear` ends a move's timers, so it must also end a skipped wait, which stands for one.
local clear = Timer.clear
function Timer.clear(...) -- luacheck: ignore 122
  clear(...)
  local run = unwatched.run
  if run then
    run.move, run.callback = nil, nil
  end
end

return unwatched
