-- The steps from a player's move to the one rest that ends it: the action, the listeners for
-- 'moveEnd', the mode's verdict and the opponent's answer. Private.

local Clearing = require 'engine.clearing'
local events = require 'events'
local expect = require 'engine.expect'
local features = require 'engine.features'
local flight = require 'engine.flight'
local motion = require 'engine.motion'
local moves = require 'engine.moves'
local recording = require 'engine.recording'
local registry = require 'registry'
local rules = require 'rules'

local turn = {}

local OPPONENT_DELAY, MOST_REPLIES = 0.6, 100

---How far a flight has come.
---@class Turn
---@field isMove? boolean It is more than a settling or a shuffle.
---@field followsEdit? boolean Nobody judges or answers, so that an edit alone ends no game.
---@field sequel? fun() What follows the action.
---@field listeners? integer Once the action is over: how many of those for 'moveEnd' have been called.
---@field replies? integer The opponent's moves so far.
---@field movesMade? integer As it was before the opponent's move.
---@field isEnding? boolean The result has yet to be announced.

---The games whose listeners for 'rest' are being called.
---@type table<PlayState, boolean?>
local isResting = setmetatable({}, { __mode = 'k' })

---Whether the running code is an action's: its `perform`, or a timer that is waited for.
---@param play PlayState
---@return boolean
local function isActing(play)
  local current = flight.of(play)
  if not current or not current.animation or current.turn.listeners then
    return false
  end
  return (play.canInput or current.goOn ~= nil) and current.animation:isCalling()
end

---Whether a move of this action may start now.
---@param play PlayState
---@param name string
---@return boolean
function turn.mayStart(play, name)
  if isActing(play) then
    return not play.result
  end
  return play.canInput
    and (registry.actions:get(name).gesture == 'choice' or not moves.choices(play)[1])
end

---What follows an action whose move the game has to finish.
---@param play PlayState Before the action.
---@param action Action
---@param goOn fun(play: PlayState) For a move that has been made.
---@return fun()
local function sequelOf(play, action, goOn)
  local movesMade, score = play.movesMade, play.score
  return function()
    local hasCounted = play.movesMade ~= movesMade or play.score ~= score
    if hasCounted or action.moves and not action.slidesBack or Clearing.ofPlay(play).groups[1] then
      goOn(play)
    elseif action.slidesBack then
      play:unlock(true)
    else
      -- An action that no mode lists often declines by just returning. Gloom must not spread then.
      play:settle()
    end
  end
end

---Records a move, unless it is part of another, and locks input.
---@param play PlayState
---@param name string
---@param ... any
---@return Flight
function turn.begin(play, name, ...)
  if isActing(play) then
    return flight.lock(play)
  end
  flight.close(play)
  live.beginMove(recording.of(name, ...))
  local current = flight.lock(play)
  current.turn.isMove = true
  current.ifDropped = sequelOf(play, registry.actions:get(name), turn.endCascade)
  return current
end

---@param play PlayState
---@param current Flight
---@param action Action
---@param ... any
local function act(play, current, action, ...)
  local selected = play.highlightedTile
  current.turn.sequel = sequelOf(play, action, play.calculateMatches)
  -- Input looks open for the length of the call, so that an action may be built on `play:swap`.
  play.canInput = true
  local isStillOurs, answer = flight.call(play, current, action.perform, ...)
  if play.highlightedTile == selected then
    play.highlightedTile = nil
  end
  if isStillOurs and answer == false and play.canInput then
    return play:unlock(true)
  elseif isStillOurs then
    current.isHeld, current.goOn = not play.canInput, current.turn.sequel
    play.canInput = false
  elseif action.slidesBack then
    -- A swap keeps its own time, and waits for no effect that starts on its way.
    current.animation = nil
  end
  -- With tiles astray it waits for the next update, so that a gesture can first put them in place.
  if current.goOn and flight.of(play) == current and not motion.strays(play.board)[1] then
    flight.watch(play, current)
  end
end

---@param play PlayState
---@param action Action
---@param ... any
---@return boolean
local function isForbidden(play, action, ...)
  if action.slidesBack or type(action.allows) ~= 'function' then
    return false
  end
  return not action.allows(play.board, play, ...)
end

---@param play PlayState
---@param name string
---@param ... any
---@return any answer That of an action which is part of another.
function turn.perform(play, name, ...)
  local action = registry.actions:get(name)
  if not turn.mayStart(play, name) or isForbidden(play, action, ...) then
    return
  elseif isActing(play) then
    return action.perform(play, ...)
  end
  act(play, turn.begin(play, name, ...), action, ...)
end

---Calls the listeners for 'moveEnd' that have not had their turn, until one has to be waited for.
---@param play PlayState
---@param current Flight
---@return boolean areDone
local function callListeners(play, current)
  local listeners, state = events.__listenersOf('moveEnd'), current.turn
  listeners = play.board.__flow and features.after(listeners) or listeners
  state.listeners = state.listeners or 0
  while listeners[state.listeners + 1] do
    state.listeners = state.listeners + 1
    local disorder = motion.disorder(play.board)
    local isStillOurs, answer = flight.call(play, current, listeners[state.listeners])
    if not isStillOurs then
      return false
    elseif Timer.__isRunning(answer) or motion.disorder(play.board) > disorder then
      current.goOn = turn.endCascade
      return false
    end
  end
  return true
end

---Gives each listener for 'moveEnd' its turn, scores what they have lined up, and settles.
---@param play PlayState
function turn.endCascade(play)
  local current = flight.lock(play)
  if current.animation and (current.animation:isRunning() or motion.disorder(play.board) > 0) then
    -- Whoever started this cascade may have more to clear, or have left tiles astray.
    current.goOn = play.calculateMatches
  elseif callListeners(play, current) then
    current.animation = nil
    local mayHaveMatches = current.turn.listeners > 0 and play.wave < rules.maxWaves
    local clearing = mayHaveMatches and Clearing.ofPlay(play)
    if clearing and clearing.groups[1] then
      play:clear(clearing)
    else
      current.ifDropped = nil
      play:settle()
    end
  end
end

---For a board on which nothing is left to clear: the mode judges it.
---@param play PlayState
---@param afterEdit? boolean
function turn.judge(play, afterEdit)
  local current = flight.lock(play)
  local state, steps = current.turn, current.steps
  if current.animation then
    -- An action or a listener has shuffled or settled the board, and the steps after it are still due.
    current.goOn = state.listeners and turn.endCascade or state.sequel or play.settle
    return
  end
  play.movesMade = state.movesMade or play.movesMade
  state.movesMade, state.followsEdit, current.ifDropped = nil, afterEdit, nil
  if not afterEdit and not play.result then
    play.mode.atRest(play)
    expect.after(play.mode.atRest, play.board)
  end
  if not flight.isAt(play, current, steps) then
    return
  elseif play.result then
    play:unlock()
  else
    play:awaitMove()
  end
end

---Starts the opponent's move, if there is one. It is part of the player's, so it is not recorded.
---@param play PlayState
---@param current Flight
---@return boolean isUnderWay
local function reply(play, current)
  local opponent, state = play.mode.opponent, current.turn
  -- A choice that the player's move has opened is the player's, and the opponent answers that.
  if type(opponent) ~= 'function' or not state.replies and moves.choices(play)[1] then
    return false
  end
  local steps, move = current.steps, moves.chosenBy(opponent, play)
  if not flight.isAt(play, current, steps) then
    return true
  elseif not move or play.result then
    return false
  end
  local action = registry.actions:get(move.action)
  if isForbidden(play, action, unpack(move)) then
    expect.blame(opponent, 'chose a move that is not legal')
  elseif state.replies == MOST_REPLIES then
    local problem = 'made %d moves in a row: return nil to end its turn'
    expect.blame(opponent, problem:format(MOST_REPLIES))
  end
  state.replies, state.movesMade, state.listeners = (state.replies or 0) + 1, play.movesMade, nil
  current.ifDropped = turn.endCascade
  events.emit('opponent', play, move)
  Timer.after(OPPONENT_DELAY, function()
    -- If something has been cleared meanwhile, the opponent is asked again after that.
    if not flight.isAt(play, current, steps) then
      return
    elseif play.result then
      return play:unlock()
    end
    act(play, flight.lock(play), action, unpack(move))
  end)
  return true
end

---A dead board is shuffled. Otherwise the opponent may answer, and then the player has the board.
---@param play PlayState
function turn.awaitMove(play)
  local current = flight.lock(play)
  moves.search(play, function(found)
    if not found then
      play:shuffle(current.turn.followsEdit)
    elseif current.turn.followsEdit or not reply(play, current) then
      play:unlock()
    end
  end)
end

---Ends the move: input opens, or the result is announced.
---@param play PlayState
---@param wasRefused? boolean The move changed nothing.
function turn.land(play, wasRefused)
  local closed = flight.close(play)
  local state = closed and closed.turn or {}
  if wasRefused and state.movesMade then
    expect.blame(play.mode.opponent, 'chose a move that is not legal')
  end
  play.canInput = not play.result
  live.endMove(wasRefused)
  if state.isMove and not wasRefused then
    events.emit('moved', play)
  end
  if state.isEnding and play.result then
    events.emit('finish', play, play.result)
    if not play.result and not flight.of(play) then
      -- A listener has granted a second chance.
      play:awaitMove()
    end
  elseif not play.result and not flight.of(play) and not isResting[play] then
    -- A listener may make an instant move, which must not call that listener again.
    isResting[play] = true
    events.emit('rest', play)
    isResting[play] = nil
  end
end

---Announces the result, once any move in flight is over.
---@param play PlayState
function turn.finish(play)
  local current = flight.of(play)
  if current then
    current.turn.isEnding = true
  else
    flight.lock(play).turn.isEnding = true
    turn.land(play)
  end
end

return turn
