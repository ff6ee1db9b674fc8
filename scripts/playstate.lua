-- One game in progress. It sequences a move: swap, then match, clear and fall until the board is
-- at rest. Drawing and sound listen to its events.

local Clearing = require 'engine.clearing'
local advice = require 'engine.advice'
local dealer = require 'engine.dealer'
local events = require 'events'
local expect = require 'engine.expect'
local features = require 'engine.features'
local flight = require 'engine.flight'
local gravity = require 'engine.gravity'
local levels = require 'engine.levels'
local motion = require 'engine.motion'
local moves = require 'engine.moves'
local registry = require 'registry'
local rules = require 'rules'
local search = require 'engine.search'
local staging = require 'engine.staging'
local streams = require 'engine.streams'
local turn = require 'engine.turn'

---@class PlayOptions
---@field mode? string The default is 'zen'.
---@field level? integer For a mode that has levels.
---@field levelName? string The same by name, which an edit to the list of levels leaves alone.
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
---@field swapped? Tile[] The two tiles of a swap that has not been judged yet.
---@field result? string Once the game is over: 'won', 'lost' or 'stuck'.
---@field rewound? boolean A rewound game sets no record.
---@field [string] any Fields of the mode, and your own. Reloads and saves keep them.
---@overload fun(options?: PlayOptions): PlayState
local PlayState = Class {}

---@param options? PlayOptions
function PlayState:init(options)
  options = options or {}
  self.seed = options.seed
  streams.use(self)
  if self.seed then
    math.randomseed(self.seed)
  end
  self.mode = registry.modes:get(options.mode or 'zen')
  self.level = options.levelName and levels.numberOf(options.levelName, self.mode)
    or options.level
    or 1
  self.score, self.movesMade, self.wave = 0, 0, 0
  self.boardHighlightX, self.boardHighlightY = 0, 0
  self.canInput = true
  self.mode.start(self)
  self.board = options.board or dealer.dealFor(self)
end

---@param dt number
function PlayState:update(dt)
  streams.use(self)
  if not self.result then
    self.mode.update(self, dt)
  end
end

---True when no move is in flight: the player has the board, or the game is over.
---@return boolean
function PlayState:isAtRest()
  return (self.canInput or self.result ~= nil) and not flight.of(self)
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
  if not self.canInput or not tile then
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

---Every legal move of every action of the mode.
---@return Move[]
function PlayState:findMoves()
  return moves.all(self)
end

---The best move that the greedy bot sees.
---@return Move?
function PlayState:hint()
  return advice.best(self)
end

---The one way into a move. It locks input, records the move for reloads and rewinds, and sees it to
---rest.
---@param action string
---@param ... any Tiles or plain data.
---@return any answer Within another action, what this one has returned.
function PlayState:perform(action, ...)
  return turn.perform(self, action, ...)
end

---A whole move of `a` onto the cell of `b`.
---@param a Tile
---@param b Tile
function PlayState:swap(a, b)
  if not turn.mayStart(self, 'swap') or not self.board:canSwap(a, b) then
    return
  end
  turn.begin(self, 'swap', a, b)
  self.highlightedTile = nil

  local legal = self.board:swap(a, b)
  events.emit('swap', self, a, b)
  Timer.tween(rules.swapTime, motion.toRest { a, b }):finish(function()
    if legal then
      self.movesMade = self.movesMade + 1
      self.swapped = { a, b }
      self:calculateMatches()
    else
      self:swapBack(a, b)
    end
  end)
end

---@param a Tile
---@param b Tile
function PlayState:swapBack(a, b)
  events.emit('swapBack', self, a, b)
  motion.wait(rules.swapBackDelay, function()
    self.board:swap(a, b)
    Timer.tween(rules.swapTime, motion.toRest { a, b }):finish(function()
      self:unlock(true)
    end)
  end)
end

---Runs one wave of a cascade, or ends the move if there is nothing to clear.
function PlayState:calculateMatches()
  flight.lock(self)
  local clearing = Clearing.ofPlay(self)
  self.swapped = nil
  if #clearing.groups > 0 and self.wave < rules.maxWaves then
    self:clear(clearing)
  else
    turn.endCascade(self)
  end
end

---Scores and removes what a wave takes, lets tiles fall, and goes on to the next wave.
---@param clearing Clearing
function PlayState:clear(clearing)
  flight.lock(self)
  self.wave, self.highlightedTile = self.wave + 1, nil
  clearing:fireCaught()

  -- Scoring comes before removal, while each tile is still on the board to be looked at.
  local scoreBefore = self.score
  self:scoreMatches(clearing.groups)
  self.mode.wave(self, clearing)
  expect.after(self.mode.wave, self.board)
  local blastSeconds = staging.plan(clearing)
  events.emit('wave', self, clearing, self.score - scoreBefore)
  clearing:apply()

  motion.wait(blastSeconds, function()
    streams.use(self)
    self:dropTiles(function()
      self:calculateMatches()
    end)
  end)
end

---@param matches Tile[][]
function PlayState:scoreMatches(matches)
  local multiplier = 1 + (self.wave - 1) * rules.waveBonus
  for _, match in ipairs(matches) do
    for _, tile in ipairs(match) do
      self.score = self.score + expect.number(self:pointsFor(tile), self.pointsFor) * multiplier
    end
  end
end

---@param tile Tile
---@return number
function PlayState:pointsFor(tile)
  return tile:kind().points or rules.pointsPerTile
end

---@param done fun() Called when the tiles have landed.
function PlayState:dropTiles(done)
  local tweens = expect.tweens(self.board:getFallingTiles(), self.board.getFallingTiles)
  expect.after(self.board.getFallingTiles, self.board)
  features.announce(self)
  gravity.tween(tweens):finish(done)
end

---Brings the board to rest without scoring: no match stands, a move exists, input is open.
---It ends every move, and follows every reload, since new rules may see new matches.
---@param afterEdit? boolean The mode is not asked to judge, so that a half-typed number ends no game.
function PlayState:settle(afterEdit)
  flight.lock(self)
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
  else
    self.wave = 0
    turn.judge(self, afterEdit)
  end
end

---Hands the board to the player, unless there is no move to make or an opponent has one.
function PlayState:awaitMove()
  turn.awaitMove(self)
end

---@param wasRefused? boolean True after a swap that slid back.
function PlayState:unlock(wasRefused)
  turn.land(self, wasRefused)
end

---@param afterEdit? boolean
function PlayState:shuffle(afterEdit)
  flight.lock(self)
  self.highlightedTile = nil
  if not dealer.shuffle(self.board, self) then
    self:finish('stuck')
    self:unlock()
    return
  end
  events.emit('shuffle', self)
  local targets = motion.toRest(self.board:tilesIn())
  Timer.tween(rules.shuffleTime, targets):ease('inOutCubic'):finish(function()
    self:settle(afterEdit)
  end)
end

---Ends the game. The first result counts, and a move in flight still runs to its end.
---@param result string 'won', 'lost' or 'stuck'
function PlayState:finish(result)
  if not self.result then
    self.result, self.canInput, self.highlightedTile = result, false, nil
    turn.finish(self)
  end
end

return PlayState
