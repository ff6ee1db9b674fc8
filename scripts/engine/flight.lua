-- A move in flight. It keeps input locked, waits for the animations of mods, and takes over a move
-- whose driver has let go of it. Private: engine/turn.lua says what happens in which order.

local Animation = require 'engine.animation'
local bounds = require 'engine.bounds'
local expect = require 'engine.expect'
local motion = require 'engine.motion'
local rules = require 'rules'
local streams = require 'engine.streams'

local flight = {}

-- How long a move that has a result may stand still before it is taken to be over.
local SECONDS_UNTIL_ABANDONED = 2

---@class Flight
---@field watch TimerHandle
---@field steps integer Rises each time that the rules take the move on.
---@field steppedAt number
---@field animation? Animation That of the last action or listener.
---@field isHeld? boolean The action has locked input itself, and will open it again.
---@field goOn? fun(play: PlayState) What follows the animation.
---@field ifDropped? fun(play: PlayState) What follows if the driver just opens input.
---@field turn Turn

---Kept off the PlayState, whose fields are the mods' to name.
---@type table<PlayState, Flight>
local flights = setmetatable({}, { __mode = 'k' })

---@param play PlayState
---@return Flight?
function flight.of(play)
  local current = flights[play]
  -- `Timer.clear` ends a move where it is, unless the rules go on with it.
  return current and Timer.__isRunning(current.watch) and current or nil
end

---@param play PlayState
---@return Flight? closed
function flight.close(play)
  local current = flights[play]
  if current then
    current.watch:remove()
    flights[play] = nil
  end
  return current
end

---Ends a move that nobody drives, even if a mod has replaced `unlock`.
---@param play PlayState
local function release(play)
  local current = flights[play]
  play:unlock()
  if flights[play] == current then
    flight.close(play)
  end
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
    current.goOn = current.ifDropped or release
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

---A driver may stop at the result, and leave the move open.
---@param play PlayState
---@param current Flight
---@return boolean
local function isAbandoned(play, current)
  local hasStood = Timer.__now() - current.steppedAt > SECONDS_UNTIL_ABANDONED
  return not Timer.__isBusy(bounds.ranges.animation.most)
    or hasStood and motion.disorder(play.board) == 0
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
  elseif play.result and not current.goOn and isAbandoned(play, current) then
    release(play)
  end
end

---@param play PlayState
---@param current Flight
local function keepWatch(play, current)
  if not Timer.__isRunning(current.watch) then
    current.watch = Timer.__watch(function()
      flight.watch(play, current)
    end)
  end
end

---Says that the rules take the move a step on, or start one. Input is locked, the game draws from
---its own run of random numbers, and what was to follow an animation is off.
---@param play PlayState
---@return Flight
function flight.lock(play)
  local current = flights[play] or { steps = 0, turn = {} }
  flights[play] = current
  keepWatch(play, current)
  streams.use(play)
  if current.animation then
    current.animation:renew()
    expect.after(current.animation.starter, play.board)
  end
  play.canInput, current.goOn, current.isHeld = false, nil, false
  current.steps, current.steppedAt = current.steps + 1, Timer.__now()
  return current
end

---Whether the move is still at this step, after a mod has had a chance to take it elsewhere.
---@param play PlayState
---@param current Flight
---@param steps integer
---@return boolean
function flight.isAt(play, current, steps)
  if flights[play] ~= current then
    return false
  end
  keepWatch(play, current)
  return current.steps == steps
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
  return flight.isAt(play, current, steps), answer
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
