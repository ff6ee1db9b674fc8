-- One game in progress. It sequences a move: swap, then match, clear and fall until the board is
-- at rest. Drawing and sound listen to its events.

local Clearing = require 'engine.clearing'
local dealer = require 'engine.dealer'
local events = require 'events'
local levels = require 'engine.levels'
local motion = require 'engine.motion'
local registry = require 'registry'
local rules = require 'rules'
local search = require 'engine.search'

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
  if self.seed then
    math.randomseed(self.seed)
  end
  self.mode = registry.modes:get(options.mode or 'zen')
  self.level = options.levelName and levels.numberOf(options.levelName) or options.level or 1
  self.score, self.movesMade, self.wave = 0, 0, 0
  self.boardHighlightX, self.boardHighlightY = 0, 0
  self.canInput = true
  self.mode.start(self)
  self.board = options.board or self.mode.deal(self)
end

---@param dt number
function PlayState:update(dt)
  if not self.result then
    self.mode.update(self, dt)
  end
end

---True when no move is in flight: the player has the board, or the game is over.
---@return boolean
function PlayState:isAtRest()
  return self.canInput or self.result ~= nil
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
    gSounds['error']:play()
  end
end

---Makes a registered action on some tiles, in a way that reload and rewind can make again.
---@param action string
---@param ... Tile
function PlayState:perform(action, ...)
  if self.canInput then
    live.beginMove(action, search.cellsOf { ... })
    registry.actions:get(action).perform(self, ...)
    if self.canInput then
      live.endMove()
    end
  end
end

---A whole move of `a` onto the cell of `b`.
---@param a Tile
---@param b Tile
function PlayState:swap(a, b)
  if not self.canInput or not self.board:canSwap(a, b) then
    return
  end
  live.beginMove('swap', search.cellsOf { a, b })
  self.canInput, self.highlightedTile = false, nil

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
  local clearing = Clearing.ofWave(self.board, self.swapped)
  self.swapped = nil
  if #clearing.groups > 0 and self.wave < rules.maxWaves then
    self:clear(clearing)
  else
    events.emit('moveEnd', self)
    self:settle()
  end
end

---Scores and removes what a wave takes, lets tiles fall, and goes on to the next wave.
---@param clearing Clearing
function PlayState:clear(clearing)
  self.canInput = false
  self.wave = self.wave + 1
  clearing:fireCaught()

  -- Scoring comes before removal, while each tile is still on the board to be looked at.
  local scoreBefore = self.score
  self:scoreMatches(clearing.groups)
  self.mode.wave(self, clearing)
  events.emit('wave', self, clearing, self.score - scoreBefore)
  clearing:apply()

  motion.wait(#clearing.blasts > 0 and rules.blastTime or 0, function()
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
      self.score = self.score + self:pointsFor(tile) * multiplier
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
  Timer.tween(rules.fallTime, self.board:getFallingTiles()):ease(motion.fall):finish(done)
end

---Brings the board to rest without scoring: no match stands, a move exists, input is open.
---It ends every move, and follows every reload, since new rules may see new matches.
---@param afterEdit? boolean The mode is not asked to judge, so that a half-typed number ends no game.
function PlayState:settle(afterEdit)
  self.canInput = false
  local matches = search.matches(self.board)
  if matches and self.wave >= rules.maxWaves then
    self:shuffle(afterEdit)
  elseif matches then
    self.wave, self.highlightedTile = self.wave + 1, nil
    events.emit('settle', self, matches)
    self.board.matches = matches
    self.board:removeMatches(matches)
    self:dropTiles(function()
      self:settle(afterEdit)
    end)
  else
    self.wave = 0
    if not afterEdit then
      self.mode.atRest(self)
    end
    if not self.result then
      self:awaitMove(afterEdit)
    end
  end
end

---Hands the board to the player, unless there is no move to make.
---@param afterEdit? boolean
function PlayState:awaitMove(afterEdit)
  search.hasMove(self.board, function(found)
    if found then
      self:unlock()
    else
      self:shuffle(afterEdit)
    end
  end)
end

---@param wasRefused? boolean True after a swap that slid back.
function PlayState:unlock(wasRefused)
  self.canInput = true
  live.endMove(wasRefused)
  events.emit('rest', self)
end

---@param afterEdit? boolean
function PlayState:shuffle(afterEdit)
  self.canInput, self.highlightedTile = false, nil
  if not dealer.shuffle(self.board) then
    self:finish('stuck')
    return
  end
  events.emit('shuffle', self)
  local targets = motion.toRest(self.board:tilesIn())
  Timer.tween(rules.shuffleTime, targets):ease('inOutCubic'):finish(function()
    self:settle(afterEdit)
  end)
end

---Ends the game.
---@param result string 'won', 'lost' or 'stuck'
function PlayState:finish(result)
  self.result, self.canInput, self.highlightedTile = result, false, nil
  live.endMove()
  events.emit('finish', self, result)
end

return PlayState
