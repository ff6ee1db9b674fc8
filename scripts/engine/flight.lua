-- Sees each move from its start to one proper rest, whoever drives it on the way: the PlayState, an
-- action, a listener or an opponent.

local Clearing = require 'engine.clearing'
local events = require 'events'
local expect = require 'engine.expect'
local motion = require 'engine.motion'
local moves = require 'engine.moves'
local recording = require 'engine.recording'
local registry = require 'registry'
local ruleCheck = require 'engine.rulecheck'
local rules = require 'rules'
local streams = require 'engine.streams'

local flight = {}

-- A longer timer is no animation, but something like a power-up that wears off.
local LONGEST_ANIMATION, ANY_LENGTH = 3, 1e6

local OPPONENT_DELAY, MOST_REPLIES = 0.6, 100

---@class Flight
---@field watch TimerHandle
---@field steps integer Rises each time that the rules take the move on.
---@field listeners integer How many of those for 'moveEnd' have had their turn.
---@field replies integer The opponent's moves so far.
---@field movesMade? integer As it was before the opponent's move.
---@field isMove? boolean It is more than a settling or a shuffle.
---@field isCascading? boolean
---@field isEnding? boolean
---@field group? integer Of the timers that the last action or listener started.
---@field longest? number Of those that count.
---@field isCalling? boolean An action's `perform` is running.
---@field isHeld? boolean The action has locked input itself, and will say when to go on.
---@field goOn? fun(play: PlayState) What follows the animation.

---Kept off the PlayState, whose fields are the mods' to name.
---@type table<PlayState, Flight>
local flights = setmetatable({}, { __mode = 'k' })

local groups = 0

---@param play PlayState
---@return Flight?
local function flightOf(play)
  local current = flights[play]
  -- `Timer.clear` ends a move where it is.
  return current and Timer.__isRunning(current.watch) and current or nil
end

---@param play PlayState
local function close(play)
  if flights[play] then
    flights[play].watch:remove()
    flights[play] = nil
  end
end

---@param play PlayState
---@return boolean
function flight.isOpen(play)
  return flightOf(play) ~= nil
end

---@param current Flight
---@return boolean
local function isAnimating(current)
  return current.isHeld or current.group ~= nil and Timer.__isBusy(current.longest, current.group)
end

---Goes on once an animation is over, and takes over a move whose driver has let go of it.
---@param play PlayState
---@param current Flight
local function watch(play, current)
  if play.canInput then
    -- A cascade may end by opening input, as the course's does. The rest of the move is still due.
    current.goOn = current.goOn or current.isCascading and flight.endCascade or play.unlock
    play.canInput, play.swapped, current.isHeld = false, nil, false
  end
  current.isHeld = current.isHeld and not play.result
  local goOn = current.goOn
  if goOn and not isAnimating(current) then
    flight.lock(play)
    local strays = motion.strays(play.board)
    if strays[1] then
      Timer.tween(2 * rules.swapTime, motion.toRest(strays)):ease('inOutQuad'):finish(function()
        goOn(play)
      end)
    else
      goOn(play)
    end
    if play.canInput and flights[play] == current then
      watch(play, current)
    end
  elseif play.result and not Timer.__isBusy(ruleCheck.ranges.animation.most) then
    flight.land(play)
  end
end

---Locks input, and says that the rules are driving the move.
---@param play PlayState
---@return Flight
function flight.lock(play)
  local current = flightOf(play)
  if not current then
    local new = { steps = 0, listeners = 0, replies = 0 }
    new.watch = Timer.__watch(function()
      watch(play, new)
    end)
    current, flights[play] = new, new
  end
  streams.use(play)
  play.canInput, current.steps, current.goOn, current.isHeld = false, current.steps + 1, nil, false
  return current
end

---Whether the running code is an action's: its `perform`, or a timer that it waits for.
---@param current? Flight
---@return boolean
local function isActing(current)
  if not current or not current.goOn then
    return current ~= nil and current.isCalling == true
  end
  local group = Timer.__join(0)
  Timer.__join(group)
  return group == current.group
end

---Whether a move of this action may start now.
---@param play PlayState
---@param name string
---@return boolean
function flight.mayStart(play, name)
  if isActing(flightOf(play)) then
    return not play.result and (play.canInput or flights[play].goOn ~= nil)
  end
  return play.canInput
    and (registry.actions:get(name).gesture == 'choice' or not moves.choices(play)[1])
end

---Records a move, unless it is part of another, and locks input.
---@param play PlayState
---@param name string
---@param ... any
---@return Flight
function flight.begin(play, name, ...)
  if not isActing(flightOf(play)) then
    close(play)
    live.beginMove(recording.of(name, ...))
  end
  local current = flight.lock(play)
  current.isMove, current.isCascading, play.highlightedTile = true, true, nil
  return current
end

---Calls an action or a listener, and notes which timers it starts.
---@param play PlayState
---@param current Flight
---@param work function
---@param ... any
---@return boolean isStillOurs False if it has handed the move to the rules, as by `play:clear`.
---@return any answer
local function call(play, current, work, ...)
  groups = groups + 1
  current.group, current.longest = groups, LONGEST_ANIMATION
  local steps, outerGroup = current.steps, Timer.__join(groups)
  local answer = work(play, ...)
  Timer.__join(outerGroup)
  if flights[play] ~= current or current.steps ~= steps then
    return false
  end
  streams.use(play)
  expect.soundTiles(play.board, work)
  current.longest = type(answer) == 'userdata' and ANY_LENGTH or LONGEST_ANIMATION
  return true, answer
end

---@param play PlayState
local function cascade(play)
  play:calculateMatches()
end

---@param play PlayState
---@param current Flight
---@param action Action
---@param ... any
local function act(play, current, action, ...)
  -- Input looks open for the length of the call, so that an action may be built on `play:swap`.
  play.canInput, current.isCalling = true, true
  local isStillOurs, answer = call(play, current, action.perform, ...)
  current.isCalling = false
  if isStillOurs and answer == false and play.canInput then
    play:unlock(true)
  elseif isStillOurs then
    current.isHeld, current.goOn, play.canInput = not play.canInput, cascade, false
    if not motion.strays(play.board)[1] then
      watch(play, current)
    end
  end
end

---@param play PlayState
---@param name string
---@param ... any
function flight.perform(play, name, ...)
  local action = registry.actions:get(name)
  local judge = not action.slidesBack and type(action.allows) == 'function' and action.allows
  if flight.mayStart(play, name) and (not judge or judge(play.board, play, ...)) then
    act(play, flight.begin(play, name, ...), action, ...)
  end
end

---Gives each listener for 'moveEnd' its turn, scores what they have lined up, and settles.
---@param play PlayState
function flight.endCascade(play)
  local current, listeners = flight.lock(play), events.__listenersOf('moveEnd')
  while listeners[current.listeners + 1] do
    current.listeners = current.listeners + 1
    local wasStill = not motion.strays(play.board)[1]
    local isStillOurs, answer = call(play, current, listeners[current.listeners])
    if not isStillOurs then
      return
    elseif type(answer) == 'userdata' or wasStill and motion.strays(play.board)[1] then
      current.goOn = flight.endCascade
      return
    end
    current.group = nil
  end
  local clearing = listeners[1] and play.wave < rules.maxWaves and Clearing.ofPlay(play)
  if clearing and clearing.groups[1] then
    play:clear(clearing)
  else
    current.isCascading = false
    play:settle()
  end
end

---Starts the opponent's move, if there is one. It is part of the player's, so it is not recorded.
---@param play PlayState
---@param current Flight
---@return boolean
local function reply(play, current)
  local opponent = play.mode.opponent
  local move = type(opponent) == 'function' and moves.chosenBy(opponent, play)
  if not move or play.result then
    return false
  elseif current.replies == MOST_REPLIES then
    expect.blame(
      opponent,
      ('made %d moves in a row: return nil to end its turn'):format(MOST_REPLIES)
    )
  end
  current.replies, current.movesMade = current.replies + 1, play.movesMade
  current.listeners, current.isCascading = 0, true
  events.emit('opponent', play, move)
  Timer.after(OPPONENT_DELAY, function()
    if play.result then
      return play:unlock()
    end
    act(play, flight.lock(play), registry.actions:get(move.action), unpack(move))
  end)
  return true
end

---For a board on which nothing is left to clear. The mode judges it, a dead board is shuffled, the
---opponent answers, and then the player has it.
---@param play PlayState
---@param afterEdit? boolean Nobody judges or answers, so that an edit alone ends no game.
function flight.comeToRest(play, afterEdit)
  local current = flight.lock(play)
  local steps = current.steps
  play.movesMade, current.movesMade = current.movesMade or play.movesMade, nil
  if not afterEdit and not play.result then
    play.mode.atRest(play)
  end
  if flights[play] ~= current or current.steps ~= steps then
    return
  elseif play.result then
    return play:unlock()
  end
  moves.search(play, function(found)
    if not found then
      play:shuffle(afterEdit)
    elseif afterEdit or not reply(play, current) then
      play:unlock()
    end
  end)
end

---Ends the move: input opens, or the result is announced.
---@param play PlayState
---@param wasRefused? boolean The move changed nothing.
function flight.land(play, wasRefused)
  local current = flightOf(play) or {}
  if wasRefused and current.movesMade then
    expect.blame(play.mode.opponent, 'chose a move that is not legal')
  end
  close(play)
  play.canInput = not play.result
  live.endMove(wasRefused)
  if current.isMove and not wasRefused then
    events.emit('moved', play)
  end
  if current.isEnding then
    events.emit('finish', play, play.result)
  elseif not play.result then
    events.emit('rest', play)
  end
end

---Announces the result, once any move in flight is over.
---@param play PlayState
function flight.finish(play)
  local current = flightOf(play)
  if current then
    current.isEnding = true
  else
    flight.lock(play).isEnding = true
    flight.land(play)
  end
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
