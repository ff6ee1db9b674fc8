-- A move in flight. It keeps input locked, waits for the animations of mods, and takes over a move
-- whose driver has let go of it. Private: engine/turn.lua says what happens in which order.

local Animation = require 'engine.animation'
local expect = require 'engine.expect'
local motion = require 'engine.motion'
local ruleCheck = require 'engine.rulecheck'
local rules = require 'rules'
local streams = require 'engine.streams'

local flight = {}

---@class Flight
---@field watch TimerHandle
---@field steps integer Rises each time that the rules take the move on.
---@field animation? Animation That of the last action or listener.
---@field isHeld? boolean The action has locked input itself, and will open it again.
---@field goOn? fun(play: PlayState) What follows the animation.
---@field ifDropped fun(play: PlayState) What follows if the driver just opens input.
---@field turn Turn

---Kept off the PlayState, whose fields are the mods' to name.
---@type table<PlayState, Flight>
local flights = setmetatable({}, { __mode = 'k' })

---@param play PlayState
---@return Flight?
function flight.of(play)
  local current = flights[play]
  -- `Timer.clear` ends a move where it is.
  return current and Timer.__isRunning(current.watch) and current or nil
end

---@param play PlayState
function flight.close(play)
  if flights[play] then
    flights[play].watch:remove()
    flights[play] = nil
  end
end

---@param play PlayState
function flight.unlock(play)
  play:unlock()
end

---@param play PlayState
---@param current Flight
---@return boolean
local function isWaiting(play, current)
  return current.isHeld and not play.result
    or current.animation ~= nil and current.animation:isRunning()
end

---A cascade may end by opening input, as the course's does. The rest of the move is still due.
---@param play PlayState
---@param current Flight
local function takeOver(play, current)
  play.canInput, current.isHeld = false, false
  if not current.goOn then
    current.goOn = current.ifDropped
    -- While tiles move, it may as well be some other timer that has opened input.
    current.animation = motion.strays(play.board)[1] and Animation() or current.animation
  end
end

---Finishes what was done in the data alone: tiles go to their cells, and gaps are filled.
---@param play PlayState
---@param done fun()
local function tidy(play, done)
  local function fill()
    if motion.gaps(play.board) > 0 then
      play:dropTiles(done)
    else
      done()
    end
  end
  local strays = motion.strays(play.board)
  if strays[1] then
    Timer.tween(2 * rules.swapTime, motion.toRest(strays)):ease('inOutQuad'):finish(fill)
  else
    fill()
  end
end

---@param play PlayState
---@param current Flight
local function resume(play, current)
  local goOn = assert(current.goOn)
  flight.lock(play)
  play.swapped, current.animation = nil, nil
  tidy(play, function()
    goOn(play)
  end)
end

---Goes on if nothing is left to wait for. It is called after each update of the timers.
---@param play PlayState
---@param current Flight
function flight.watch(play, current)
  if play.canInput then
    takeOver(play, current)
  end
  if current.goOn and not isWaiting(play, current) then
    resume(play, current)
    if play.canInput and flights[play] == current then
      flight.watch(play, current)
    end
  elseif play.result and not current.goOn then
    -- A driver may stop at the result, and leave the move open.
    if not Timer.__isBusy(ruleCheck.ranges.animation.most) then
      play:unlock()
    end
  end
end

---@param play PlayState
---@return Flight
local function open(play)
  local new = { steps = 0, ifDropped = flight.unlock, turn = {} }
  new.watch = Timer.__watch(function()
    flight.watch(play, new)
  end)
  flights[play] = new
  return new
end

---Locks input, and says that the rules are driving the move.
---@param play PlayState
---@return Flight
function flight.lock(play)
  local current = flight.of(play) or open(play)
  streams.use(play)
  if current.animation then
    current.animation:renew()
    expect.after(current.animation.starter, play.board)
  end
  play.canInput = false
  current.steps, current.goOn, current.isHeld = current.steps + 1, nil, false
  return current
end

---Calls an action or a listener, and notes which timers it starts.
---@param play PlayState
---@param current Flight
---@param work function
---@param ... any
---@return boolean isStillOurs False if it has handed the move to the rules, as by `play:clear`.
---@return any answer
function flight.call(play, current, work, ...)
  local steps = current.steps
  current.animation = Animation()
  local answer = current.animation:start(work, play, ...)
  streams.use(play)
  expect.after(work, play.board)
  return flights[play] == current and current.steps == steps, answer
end

---Lets time pass until no move is in flight.
---@param play PlayState
---@param mostSteps integer
---@param step fun() Makes some time pass.
---@return boolean isAtRest
function flight.runToRest(play, mostSteps, step)
  for _ = 1, mostSteps do
    if play:isAtRest() then
      return true
    end
    step()
  end
  return play:isAtRest()
end

return flight
