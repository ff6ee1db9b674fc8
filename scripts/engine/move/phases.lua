-- Knows which phase a move is in. It waits for the timers of mods, and finishes a move that a mod
-- stops early. The steps themselves are in playstate.lua. Private.

local TimerGroup = require 'engine.move.timergroup'
local bounds = require 'engine.checks.bounds'
local flowMap = require 'engine.flow.map'
local motion = require 'engine.motion'
local random = require 'engine.move.random'
local rules = require 'rules'
local soundness = require 'engine.checks.soundness'
local unwatched = require 'engine.move.unwatched'

---@class Phases
---@field goOn fun(play: PlayState, move: MoveInProgress) Set by playstate.lua.
local phases = {}

-- How long a move that has a result may stand still before it is taken to be over.
local SECONDS_UNTIL_ABANDONED = 2

local MOST_UNWATCHED_STEPS = 4000

---@alias Phase 'action'|'waves'|'listeners'|'settling'|'verdict'|'opponent'

---From the locking of input to the rest. A settling or a shuffle by itself is one too.
---@class MoveInProgress
---@field phase Phase
---@field step integer Rises with each `phases.enter`.
---@field idleSince? number Once there is a result: when it was first seen at this step.
---@field watch? TimerHandle Looks at the move after each update of the timers.
---@field isWaiting? boolean `phases.goOn` is due once there is nothing to wait for.
---@field isHeld? boolean The action has locked input itself, and will open it again.
---@field timers? TimerGroup Those of the last action or listener, until they have been waited for.
---@field allTimers? TimerGroup Waited for if input was opened while tiles were moving.
---@field isPlayers? boolean The player began it.
---@field action Action The latest, be it the player's or the opponent's.
---@field movesBefore integer `movesMade` as that action began.
---@field scoreBefore number
---@field listeners? function[] Once the action is over: those that have yet to be called.
---@field dueBefore? table<Tile, boolean> What was left to clear before they were called.
---@field followsEdit? boolean The settling after a reload, which skips the verdict and the opponent.
---@field isAsking? boolean The opponent is choosing its move.
---@field replies? integer The opponent's moves so far.
---@field playersMoves? integer `movesMade` as it was before the opponent's move.
---@field endsGame? boolean The result has yet to be announced.

---Kept off the PlayState, whose fields are the mods' to name.
---@type table<PlayState, MoveInProgress>
local inProgress = setmetatable({}, { __mode = 'k' })

---@param move MoveInProgress
---@return boolean
local function isLookedAt(move)
  local run = unwatched.run
  return run and run.move == move or Timer.__isRunning(move.watch)
end

---@param play PlayState
---@return MoveInProgress?
function phases.moveOf(play)
  local move = inProgress[play]
  -- `Timer.clear` ends a move where it is, unless the rules go on with it.
  return move and isLookedAt(move) and move or nil
end

---@param play PlayState
---@return MoveInProgress? closed
function phases.close(play)
  local move = inProgress[play]
  if move and move.watch then
    move.watch:remove()
  end
  inProgress[play] = nil
  return move
end

---Finishes what a mod did in the data alone: tiles go to their cells, and gaps are filled.
---@param play PlayState
---@param done fun()
local function tidy(play, done)
  local function fill()
    if flowMap.gapsIn(play.board)[1] then
      play:dropTiles(done)
    else
      done()
    end
  end
  local strays = motion.strays(play.board)
  if strays[1] then
    motion.tween(2 * rules.swapTime, motion.toRest(strays)):ease('inOutQuad'):finish(fill)
  else
    fill()
  end
end

---@param play PlayState
---@param move MoveInProgress
---@return boolean
local function hasMoreToWaitFor(play, move)
  local timers = move.allTimers or move.timers
  return move.isHeld and not play.result or timers ~= nil and timers:isRunning()
end

---A mod may stop at the result, and never open input.
---@param play PlayState
---@param move MoveInProgress
---@return boolean
local function isAbandoned(play, move)
  if unwatched.isWaiting() then
    return false
  end
  move.idleSince = move.idleSince or Timer.__now()
  local hasStood = Timer.__now() - move.idleSince > SECONDS_UNTIL_ABANDONED
  return not Timer.__isBusy(bounds.ranges.animation.most)
    or hasStood and motion.disorder(play.board) == 0
end

---Runs after each update of the timers. It continues a move that has waited, or that a mod stopped early.
---@param play PlayState
---@param move MoveInProgress
local function look(play, move)
  if play.canInput then
    -- A cascade may end by opening input, as the course's does. The rest of the move is still due.
    -- If tiles are moving, an unrelated timer may have opened it, so all timers are waited for.
    local mayBeOther = not move.isWaiting and motion.strays(play.board)[1]
    move.allTimers = mayBeOther and TimerGroup() or move.allTimers
    phases.wait(play, move, move.phase)
  end
  if move.isWaiting and not hasMoreToWaitFor(play, move) then
    local step = phases.enter(play, move.phase).step
    play.swapped, move.timers = nil, nil
    tidy(play, function()
      if not phases.hasGoneOn(play, move, step) then
        random.use(play)
        phases.goOn(play, move)
      end
    end)
    if play.canInput and inProgress[play] == move then
      look(play, move)
    end
  elseif play.result and not move.isWaiting and isAbandoned(play, move) then
    move.phase = 'verdict'
    phases.goOn(play, move)
  end
end

---@param play PlayState
---@param move MoveInProgress
local function keepWatch(play, move)
  local run = unwatched.run
  if run and run.play == play then
    run.move = move
  elseif not Timer.__isRunning(move.watch) then
    move.watch = Timer.__watch(function()
      look(play, move)
    end)
  end
end

---Locks input, and ends any wait. Each step that a mod may call starts with this, since the game
---may be at rest when it does.
---@param play PlayState
---@param phase Phase
---@return MoveInProgress
function phases.enter(play, phase)
  local move = inProgress[play] or { step = 0 }
  inProgress[play] = move
  keepWatch(play, move)
  random.use(play)
  if move.timers then
    move.timers:renew()
    soundness.after(move.timers.starter, play.board)
  end
  play.canInput, move.isWaiting, move.isHeld, move.allTimers = false, false, false, nil
  move.phase, move.step, move.idleSince = phase, move.step + 1, nil
  return move
end

---Whether a mod has taken the move on since this step, as by calling `play:clear`.
---@param play PlayState
---@param move MoveInProgress
---@param step integer
---@return boolean
function phases.hasGoneOn(play, move, step)
  if inProgress[play] ~= move then
    return true
  end
  keepWatch(play, move)
  return move.step ~= step
end

---Calls an action or a listener, and notes which timers it starts.
---@param play PlayState
---@param move MoveInProgress
---@param work function
---@param ... any
---@return boolean hasGoneOn
---@return any answer
function phases.call(play, move, work, ...)
  local step = move.step
  move.timers = TimerGroup()
  local answer = move.timers:start(work, play, ...)
  random.use(play)
  soundness.after(work, play.board)
  return phases.hasGoneOn(play, move, step), answer
end

---Whether the code that runs now is an action's: its `perform`, or a timer that is waited for.
---@param play PlayState
---@return boolean
function phases.isInAction(play)
  local move = phases.moveOf(play)
  if not move or not move.timers or move.listeners then
    return false
  end
  return (play.canInput or move.isWaiting == true) and move.timers:isCalling()
end

---Whether the last action or listener has timers running, or has left gaps or tiles off their cells.
---@param play PlayState
---@param move MoveInProgress
---@return boolean
function phases.isUnfinished(play, move)
  return move.timers ~= nil and (move.timers:isRunning() or motion.disorder(play.board) > 0)
end

---Has `phases.goOn` called once the timers of the last action or listener are done.
---@param play PlayState
---@param move MoveInProgress
---@param phase Phase
---@param isHeld? boolean It also waits until input is opened.
function phases.wait(play, move, phase, isHeld)
  play.canInput, move.phase, move.isWaiting, move.isHeld = false, phase, true, isHeld
end

---Continues the move now, and not in the next frame, if there is nothing to wait for.
---@param play PlayState
---@param move MoveInProgress
function phases.goOnIfDone(play, move)
  -- Tiles that are off their cells do wait, so that a gesture can first put them in place.
  if move.isWaiting and phases.moveOf(play) == move and not motion.strays(play.board)[1] then
    look(play, move)
  end
end

---Lets time pass until no move is in progress.
---@param play PlayState
---@param mostSteps integer
---@param step fun() Makes some time pass.
---@return boolean isAtRest
function phases.runToRest(play, mostSteps, step)
  for _ = 1, mostSteps do
    if play:isAtRest() then
      return true
    end
    step()
  end
  return play:isAtRest()
end

---Calls `work`, and plays on to rest with nobody watching.
---@param play PlayState
---@param work function It gets the game, and the other arguments.
---@param ... any
function phases.runUnwatched(play, work, ...)
  local run = unwatched.newRun(play)
  unwatched.run = run
  work(play, ...)
  for _ = 1, MOST_UNWATCHED_STEPS do
    if play:isAtRest() and not run.callback then
      unwatched.run = nil
      return
    end
    local seconds, move = unwatched.step(run), phases.moveOf(play)
    if move then
      look(play, move)
    end
    if seconds then
      play:update(live.__playTime(seconds))
    end
  end
  error('the move never came to rest: nothing set canInput back to true', 0)
end

return phases
