-- One game in progress. Drawing and sound listen to its events.
--
-- From `perform` down, this file is one move, in order: the action, each wave, the listeners,
-- settling, the verdict, the opponent and rest.

local Clearing = require 'engine.clearing'
local blame = require 'engine.checks.blame'
local copying = require 'engine.move.copying'
local dealer = require 'engine.dealer'
local events = require 'events'
local expect = require 'engine.checks.expect'
local features = require 'engine.features'
local levels = require 'engine.levels'
local motion = require 'engine.motion'
local moves = require 'engine.search.moves'
local pace = require 'engine.flow.pace'
local phases = require 'engine.move.phases'
local random = require 'engine.move.random'
local rating = require 'engine.search.rating'
local recording = require 'engine.move.recording'
local registry = require 'registry'
local rules = require 'rules'
local search = require 'engine.search'
local seating = require 'engine.seating'
local selecting = require 'engine.move.selecting'
local soundness = require 'engine.checks.soundness'
local tables = require 'engine.tables'
local timing = require 'engine.clearing.timing'

local OPPONENT_DELAY, MOST_REPLIES = 0.6, 100

---@class PlayOptions
---@field mode? string The default is 'zen'.
---@field level? integer For a mode that has levels.
---@field levelName? string The same by name, which an edit to the list of levels leaves alone.
---@field __stage? any A made level, so that no reload or save has to make it again.
---@field board? Board Taken as it is. The default is a new deal.
---@field seed? integer Seeds `math.random` before the deal.

---@class PlayState
---@field mode Mode
---@field board Board
---@field seed? integer
---@field score number
---@field level integer
---@field movesMade integer
---@field wave integer Which wave of a cascade this is, or 0 at rest.
---@field canInput boolean
---@field boardHighlightX integer The cursor, from 0.
---@field boardHighlightY integer
---@field highlightedTile? Tile
---@field swapped? Tile[] The two tiles of a swap whose first wave has not begun.
---@field result? string Once the game is over: 'won', 'lost' or 'stuck'.
---@field rewound? boolean A rewound game sets no record.
---@field mostStars? integer From 1 to 3: the most that a win earns, whatever the score.
---@field [string] any Fields of the mode, and your own. Reloads and saves keep them.
---@overload fun(options?: PlayOptions): PlayState
local PlayState = Class {}

---@param options? PlayOptions
function PlayState:init(options)
  options = options or {}
  self.seed = options.seed
  random.use(self)
  if self.seed then
    math.randomseed(self.seed)
  end
  self.mode = registry.modes:get(options.mode or 'zen')
  self.level = options.levelName and levels.numberOf(options.levelName, self.mode)
    or options.level
    or 1
  self.score, self.movesMade, self.wave = 0, 0, 0
  self.boardHighlightX, self.boardHighlightY = 0, 0
  self.canInput, self.stage = true, options.__stage
  self.mode.start(self)
  self.board = options.board or dealer.dealFor(self)
  seating.follow(self.board)
end

---@param dt number
function PlayState:update(dt)
  random.use(self)
  if not self.result then
    self.mode.update(self, dt)
  end
  seating.follow(self.board)
end

---Raises the limit of moves in this game alone, or with a negative count lowers it.
---@param count integer
---@return integer total All that have been added.
function PlayState:addMoves(count)
  if type(count) ~= 'number' or count % 1 ~= 0 then
    error('write it as play:addMoves(5), with a whole number', 2)
  end
  local total = (self.__addedMoves or 0) + count
  self.__addedMoves = total ~= 0 and total or nil
  return total
end

---True when no move is in progress: the player has the board, or the game is over.
---@return boolean
function PlayState:isAtRest()
  return (self.canInput or self.result ~= nil) and not phases.moveOf(self)
end

---@param x integer
---@param y integer
function PlayState:moveCursorTo(x, y)
  self.boardHighlightX = math.max(0, math.min(x, self.board.columns - 1))
  self.boardHighlightY = math.max(0, math.min(y, self.board.rows - 1))
end

---What Enter or a click does to the tile under the cursor.
function PlayState:select()
  local tile = self.board:tileAt(self.boardHighlightX + 1, self.boardHighlightY + 1)
  -- In a mode of taps or paths, the click is handed on to that gesture.
  if not self.canInput or selecting.handOn(self) or not tile then
    return
  end
  local selected = self.highlightedTile
  self.highlightedTile = nil
  if not selected then
    self.highlightedTile = tile
    events.emit('select', self, tile)
  elseif self.board:canSwap(selected, tile) then
    self:perform('swap', selected, tile)
  elseif selected ~= tile then
    events.emit('refuse', self)
  end
end

---Reports every legal move of every action of the mode. To change which swaps there are, edit
---`Board:findMoves`.
---@return Move[]
function PlayState:findMoves()
  return moves.all(self)
end

---The move that the hint shows: the best that the greedy bot sees.
---@return Move?
function PlayState:hint()
  return rating.best(self)
end

---A game apart, in which to try moves. It is never seen, heard or saved, and each of its moves is over
---when the call returns.
---@param seed integer Its refills follow this.
---@return PlayState
function PlayState:copy(seed)
  return copying.copy(self, seed)
end

-- These steps are local, since the other names on a PlayState are free for mods to use. They are
-- declared here so that each can call one that comes after it.
local mayStart, begin, act, slideBack, afterAction, endCascade, callListeners, judge, reply, rest

-- 1. The action -----------------------------------------------------------------------------------

---Makes a move. For a swap, the action's `perform` is a call of `PlayState:swap`.
---@param name string Of an entry in `registry.actions`.
---@param ... any Tiles or plain data.
---@return any answer Within another action, what this one has returned.
function PlayState:perform(name, ...)
  local action = registry.actions:get(name)
  if not mayStart(self, action) or not moves.judgingOf(action).mayPerform(self, action, ...) then
    return
  elseif phases.isInAction(self) then
    return action.perform(self, ...)
  end
  act(self, begin(self, action, ...), ...)
end

---@param play PlayState
---@param action Action
---@return boolean
function mayStart(play, action)
  if phases.isInAction(play) then
    return not play.result
  elseif play.result == 'lost' and action.followsLoss then
    return play:isAtRest()
  end
  return play.canInput and (moves.isChoice(action) or not moves.choices(play)[1])
end

---Locks input, and records the move for reloads and rewinds, unless it is part of another.
---@param play PlayState
---@param action Action
---@param ... any
---@return MoveInProgress
function begin(play, action, ...)
  if phases.isInAction(play) then
    return phases.enter(play, 'action')
  end
  phases.close(play)
  live.beginMove(recording.of(action.name, ...))
  local move = phases.enter(play, 'action')
  move.isPlayers, move.playersMoves = true, play.__isOpponents and play.movesMade
  move.action, move.movesBefore, move.scoreBefore = action, play.movesMade, play.score
  return move
end

---@param play PlayState
---@param move MoveInProgress
---@param ... any
function act(play, move, ...)
  local selected = play.highlightedTile
  -- Input is open for the length of this call, since `play:swap` does nothing while it is locked.
  play.canInput = true
  local hasGoneOn, answer = phases.call(play, move, move.action.perform, ...)
  if play.highlightedTile == selected then
    play.highlightedTile = nil
  end
  if not hasGoneOn and answer == false and play.canInput then
    return rest(play, true)
  elseif not hasGoneOn then
    -- An action that has locked input itself is waited for until it opens it again.
    phases.wait(play, move, 'action', not play.canInput)
  end
  phases.goOnIfDone(play, move)
end

---A whole move of `a` onto the cell of `b`.
---@param a Tile
---@param b Tile
function PlayState:swap(a, b)
  local action = registry.actions:get('swap')
  if not mayStart(self, action) or not self.board:canSwap(a, b) then
    return
  end
  local move = begin(self, action, a, b)
  if move.action == action then
    -- A swap does not wait for the timers that listeners of its events start.
    move.timers = nil
  end
  self.highlightedTile = nil

  local legal = self.board:swap(a, b)
  soundness.afterMoving(self.board.swap, self.board)
  events.emit('swap', self, a, b)
  motion.tween(rules.swapTime, motion.toRest { a, b }):finish(function()
    if legal then
      self.movesMade = self.movesMade + 1
      self.swapped, move.phase = { a, b }, 'waves'
      self:calculateMatches()
    else
      slideBack(self, a, b)
    end
  end)
end

---@param play PlayState
---@param a Tile
---@param b Tile
function slideBack(play, a, b)
  events.emit('swapBack', play, a, b)
  motion.wait(rules.swapBackDelay, function()
    play.board:swap(a, b)
    motion.tween(rules.swapTime, motion.toRest { a, b }):finish(function()
      rest(play, true)
    end)
  end)
end

---Follows an action that has not started the waves itself, once its timers are done.
---@param play PlayState
---@param move MoveInProgress
function afterAction(play, move)
  local hasCounted = play.movesMade ~= move.movesBefore or play.score ~= move.scoreBefore
  local hasEffect = hasCounted or play.wave > 0 or next(Clearing.tilesDue(play))
  local outcome = hasEffect and 'made' or moves.judgingOf(move.action).ifIdle(move.action)
  if outcome == 'made' then
    move.phase = 'waves'
    play:calculateMatches()
  elseif outcome == 'refused' then
    rest(play, true)
  else
    -- Nothing happened, so listeners for 'moveEnd' are not called.
    move.phase = 'settling'
    play:settle()
  end
end

-- 2. Each wave ------------------------------------------------------------------------------------

---Runs one wave of a cascade, or ends the cascade if there is nothing to clear.
function PlayState:calculateMatches()
  local move = phases.enter(self, 'waves')
  local clearing = Clearing.ofPlay(self)
  self.swapped = nil
  if #clearing.groups > 0 and self.wave < rules.maxWaves then
    self:clear(clearing)
  else
    endCascade(self, move)
  end
end

---Applies a wave with input locked, lets tiles fall, and goes on to the next wave.
---@param clearing Clearing
function PlayState:clear(clearing)
  phases.enter(self, 'waves')
  self.wave, self.highlightedTile = self.wave + 1, nil
  motion.wait(self:applyWave(clearing), function()
    random.use(self)
    self:dropTiles(function()
      self:calculateMatches()
    end)
  end)
end

---Scores, shows and removes what one wave takes. It locks nothing, and leaves the gaps.
---@param clearing Clearing
---@param wave? integer Its number, for the multiplier. The default is that of the cascade, or else 1.
---@return number seconds How long its blasts take to show.
function PlayState:applyWave(clearing, wave)
  expect.argument(clearing, 'fireCaught', 'play:applyWave(clearing), with a Clearing')
  local waveBefore = self.wave
  self.wave = wave or math.max(1, self.wave)
  random.use(self)
  clearing:fireCaught()

  -- Scoring comes before removal, while each tile is still on the board to be looked at.
  local scoreBefore = self.score
  self:scoreMatches(clearing.groups)
  soundness.after(self.scoreMatches, self.board)
  self.mode.wave(self, clearing)
  soundness.after(self.mode.wave, self.board)
  local blastSeconds = timing.plan(clearing)
  events.emit('wave', self, clearing, self.score - scoreBefore)

  -- This calls `Board:removeMatches`, and then cracks ice, loosens chains and leaves new specials.
  clearing:apply()
  if clearing.isHit[self.highlightedTile] then
    self.highlightedTile = nil
  end
  if wave or waveBefore == 0 then
    self.wave = waveBefore
  end
  return blastSeconds
end

---Adds a wave to the score.
---@param matches Tile[][]
---@return number points
function PlayState:scoreMatches(matches)
  local multiplier, points = 1 + (self.wave - 1) * rules.waveBonus, 0
  for _, match in ipairs(matches) do
    for _, tile in ipairs(match) do
      points = points + expect.number(self:pointsFor(tile), self.pointsFor) * multiplier
    end
  end
  self.score = self.score + points
  return points
end

---@param tile Tile
---@return number
function PlayState:pointsFor(tile)
  return tile:kind().points or rules.pointsPerTile
end

---@param done fun() Called when the tiles have landed.
function PlayState:dropTiles(done)
  local tweens = expect.tweens(self.board:getFallingTiles(), self.board.getFallingTiles)
  soundness.afterMoving(self.board.getFallingTiles, self.board)
  features.announce(self)
  pace.tween(tweens, self.board):finish(done)
end

-- 3. The listeners --------------------------------------------------------------------------------

---@param play PlayState
---@param move MoveInProgress
function endCascade(play, move)
  local isInAction = not move.listeners
  if isInAction and phases.isUnfinished(play, move) then
    -- The action that started the waves has timers left, which may clear more.
    return phases.wait(play, move, 'action')
  end
  -- A listener may start waves too. After those, the listeners that are left have their turn.
  move.listeners = move.listeners or features.afterListeners(play.board)
  move.dueBefore = (move.listeners[1] or move.timers) and Clearing.tilesDue(play)
  if phases.isUnfinished(play, move) then
    phases.wait(play, move, 'listeners')
  else
    callListeners(play, move)
  end
end

---Calls each listener for 'moveEnd' once, and then each cell feature that acts after a move.
---@param play PlayState
---@param move MoveInProgress
function callListeners(play, move)
  move.phase = 'listeners'
  while move.listeners[1] do
    local disorder = motion.disorder(play.board)
    local hasGoneOn, answer = phases.call(play, move, table.remove(move.listeners, 1))
    if hasGoneOn then
      return
    elseif Timer.__isRunning(answer) or motion.disorder(play.board) > disorder then
      return phases.wait(play, move, 'listeners')
    end
  end
  move.timers = nil

  -- Another wave starts only if they have changed which tiles would clear.
  if move.dueBefore and not tables.same(move.dueBefore, Clearing.tilesDue(play)) then
    move.phase = 'waves'
    play:calculateMatches()
  else
    move.phase = 'settling'
    play:settle()
  end
end

-- 4. Settling -------------------------------------------------------------------------------------

---Clears any matches that still stand, without scoring. It ends every move, and follows every
---reload, since new rules may see new matches.
---@param afterEdit? boolean The mode is not asked to judge, so that a half-typed number ends no game.
function PlayState:settle(afterEdit)
  local move = phases.enter(self, 'settling')
  local matches = self.mode.matches ~= false and search.matches(self.board)
  if matches and self.wave >= rules.maxWaves then
    self:shuffle(afterEdit)
  elseif matches then
    local clearing = Clearing.ofWave(self.board)
    self.wave, self.highlightedTile = self.wave + 1, nil
    events.emit('settle', self, matches, clearing)
    clearing:apply()
    self:dropTiles(function()
      self:settle(afterEdit)
    end)
  elseif move.timers then
    -- An action or a listener has settled the board itself. The steps after it are still to come.
    self.wave = 0
    phases.wait(self, move, move.listeners and 'listeners' or 'action')
  else
    self.wave, move.followsEdit = 0, afterEdit
    judge(self, move)
  end
end

---@param afterEdit? boolean
function PlayState:shuffle(afterEdit)
  phases.enter(self, 'settling')
  self.highlightedTile = nil
  if not dealer.shuffle(self.board, self) then
    self:finish('stuck')
    return rest(self)
  end
  events.emit('shuffle', self)
  local targets = motion.toRest(self.board:tilesIn())
  motion.tween(rules.shuffleTime, targets):ease('inOutCubic'):finish(function()
    self:settle(afterEdit)
  end)
end

-- 5. The verdict ----------------------------------------------------------------------------------

---The mode says whether the game is won or lost.
---@param play PlayState
---@param move MoveInProgress
function judge(play, move)
  local step = move.step
  move.phase = 'verdict'
  -- An opponent's move costs the player none.
  play.movesMade, move.playersMoves = move.playersMoves or play.movesMade, nil
  if not move.followsEdit and not play.result then
    play.mode.atRest(play)
    soundness.after(play.mode.atRest, play.board)
  end
  if phases.hasGoneOn(play, move, step) then
    return
  elseif play.result then
    rest(play)
  else
    play:awaitMove()
  end
end

---Ends the game. The first result counts, and a move in progress still runs to its end.
---@param result string 'won', 'lost' or 'stuck'
function PlayState:finish(result)
  if self.result then
    return
  end
  self.result, self.canInput, self.highlightedTile = result, false, nil
  local move = phases.moveOf(self)
  if move then
    move.endsGame = true
  else
    phases.enter(self, 'verdict').endsGame = true
    rest(self)
  end
end

---A dead board is shuffled. Otherwise the opponent may answer, and then the player has the board.
function PlayState:awaitMove()
  local move = phases.enter(self, 'verdict')
  moves.search(self, function(found)
    if not found then
      self:shuffle(move.followsEdit)
    elseif move.followsEdit or not reply(self, move) then
      rest(self)
    end
  end)
end

-- 6. The opponent ---------------------------------------------------------------------------------

---Starts the opponent's move, which goes through the steps above. It is part of the player's move,
---so it is not recorded.
---@param play PlayState
---@param move MoveInProgress
---@return boolean isUnderWay
function reply(play, move)
  -- A copy in which the opponent tries its own move has nobody to answer that.
  local opponent = not play.__isOpponents and play.mode.opponent
  -- If the player's move has opened a choice, the opponent waits until that is made.
  if type(opponent) ~= 'function' or not move.replies and moves.choices(play)[1] then
    return false
  end
  move.isAsking = true
  -- An opponent may be a bot, and in a replay it must choose as it did.
  local step, chosen = move.step, math.__withSteadyRandom(moves.chosenBy, opponent, play)
  move.isAsking = nil
  if phases.hasGoneOn(play, move, step) then
    return true
  elseif not chosen or play.result then
    return false
  end
  local action = registry.actions:get(chosen.action)
  if not moves.judgingOf(action).mayPerform(play, action, unpack(chosen)) then
    blame(opponent, 'chose a move that is not legal')
  elseif move.replies == MOST_REPLIES then
    blame(opponent, ('made %d moves in a row: return nil to end its turn'):format(MOST_REPLIES))
  end
  move.phase, move.replies, move.playersMoves = 'opponent', (move.replies or 0) + 1, play.movesMade
  move.listeners = nil
  events.emit('opponent', play, chosen)
  motion.wait(OPPONENT_DELAY, function()
    -- If something has been cleared meanwhile, the opponent is asked again after that.
    if phases.hasGoneOn(play, move, step) then
      return
    elseif play.result then
      return rest(play)
    end
    move.action, move.movesBefore, move.scoreBefore = action, play.movesMade, play.score
    act(play, phases.enter(play, 'action'), unpack(chosen))
  end)
  return true
end

-- 7. Rest -----------------------------------------------------------------------------------------

---The games whose listeners for 'rest' are being called.
---@type table<PlayState, boolean?>
local isResting = setmetatable({}, { __mode = 'k' })

---Ends the move: input opens, or the result is announced.
---@param play PlayState
---@param wasRefused? boolean The move changed nothing.
function rest(play, wasRefused)
  local move = phases.close(play) or {}
  if wasRefused and move.playersMoves and move.replies then
    blame(play.mode.opponent, 'chose a move that is not legal')
  end
  play.canInput = not play.result
  live.endMove(wasRefused)
  if move.isPlayers and not wasRefused then
    events.emit('moved', play)
  end
  if move.endsGame and play.result then
    events.emit('finish', play, play.result)
    if not play.result and not phases.moveOf(play) then
      -- A listener has taken the result back, so the game goes on.
      play:awaitMove()
    end
  elseif not play.result and not phases.moveOf(play) and not isResting[play] then
    -- A listener may make an instant move, which must not call that listener again.
    isResting[play] = true
    events.emit('rest', play)
    isResting[play] = nil
  end
end

-- A mod may replace any step. If its timers hold a move up, or if it stops early and just opens
-- input, the engine waits, and then goes on from the phase that the move was in.
function phases.goOn(play, move)
  if move.phase == 'action' then
    afterAction(play, move)
  elseif move.phase == 'waves' then
    endCascade(play, move)
  elseif move.phase == 'listeners' then
    callListeners(play, move)
  elseif move.phase == 'opponent' then
    move.phase = 'settling'
    play:settle()
  else
    rest(play)
  end
end

return PlayState
