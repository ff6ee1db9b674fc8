local clock = require 'view.clock'
local events = require 'events'
local expect = require 'engine.checks.expect'
local isUnedited = require 'engine.checks.isunedited'
local lookahead = require 'engine.search.lookahead'
local moves = require 'engine.search.moves'
local rating = require 'engine.search.rating'
local registry = require 'registry'
local rules = require 'rules'
local search = require 'engine.search'
local settings = require 'saves.settings'
local sounds = require 'view.sounds'
local tables = require 'engine.tables'

---Decides when to point out a move.
---@class Hint
---@field idle number Seconds of looking at this board.
---@field isShown boolean
---@overload fun(): Hint
local Hint = Class {}

---The move for each board, worked out once for each rest.
---@type table<Board, Move|false>
local found = setmetatable({}, { __mode = 'k' })

---The search that is under way on each large board.
---@type table<Board, fun(): boolean, Move?>
local jobs = setmetatable({}, { __mode = 'k' })

-- On more cells than this, the search for the best move takes several frames.
local MOST_CELLS_AT_ONCE = 144

---Each board's tiles as they lay when its move was asked for.
---@type table<Board, Tile[][]>
local askedOf = setmetatable({}, { __mode = 'k' })

---A move may be over before the hint's next update.
---@type table<PlayState, boolean?>
local hasMoved = setmetatable({}, { __mode = 'k' })

events.__onSeen('rest', function(play)
  found[play.board], jobs[play.board] = nil, nil
end)
events.__onSeen('moved', function(play)
  hasMoved[play] = true
end)

---A mode may move tiles while the player has the board.
---@param board Board
local function forgetIfChanged(board)
  if not tables.same(askedOf[board], board.tiles) then
    found[board], jobs[board], askedOf[board] = nil, nil, {}
    for y, row in ipairs(board.tiles) do
      askedOf[board][y] = tables.fieldsOf(row)
    end
  end
end

function Hint:init()
  self.idle, self.isShown = 0, false
end

---Some legal swap. Where the usual swap is the only move, it is the hint if `rules.assists` is off, or
---if a mod has replaced this.
---@param board Board
---@return Tile[]?
function Hint.find(board)
  return search.hint(board)
end

local findAny = Hint.find

---@param play PlayState
---@return boolean
local function usesFind(play)
  local names = moves.namesIn(play.mode)
  local isSwapAlone = names[1] == 'swap'
    and not names[2]
    and moves.shortcuts[registry.actions:get('swap').moves] ~= nil
  return isSwapAlone and (Hint.find ~= findAny or not rules.assists)
end

---@param play PlayState
---@return boolean
local function takesLong(play)
  local isLarge = play.board.columns * play.board.rows > MOST_CELLS_AT_ONCE
  -- Only the unedited `play:hint` is known to be a search that can be spread over frames.
  return isLarge and not usesFind(play) and isUnedited(play.hint)
end

---@param play PlayState
---@return Move?
local function choose(play)
  if not usesFind(play) then
    local move = play:hint()
    return move and expect.table(move, play.hint, 'a move or nil', 'action')
  end
  local pair = Hint.find(play.board)
  return pair and { action = 'swap', unpack(pair) }
end

---@param play PlayState
function Hint:ask(play)
  if play.canInput then
    self.isShown, hasMoved[play] = true, nil
    clock.wake()
    sounds.play('hint')
  end
end

---@param dt number
---@param play PlayState
function Hint:update(dt, play)
  if not play.canInput or hasMoved[play] then
    self.idle, self.isShown, hasMoved[play] = 0, false, nil
  elseif window.hasFocus() then
    self.idle = self.idle + dt
    self.isShown = self.isShown or self.idle >= rules.hintDelay and settings.get('hints')
  end
  if self.isShown then
    forgetIfChanged(play.board)
  end
  if self.isShown and found[play.board] == nil and takesLong(play) then
    jobs[play.board] = jobs[play.board] or rating.ponder(play)
    local isDone, move = lookahead.run(play, jobs[play.board])
    if isDone then
      found[play.board], jobs[play.board] = move or false, nil
    end
  end
end

---The move to point out, if it is time to.
---@param play PlayState
---@return Move?
function Hint:advice(play)
  if self.isShown and play.canInput then
    if found[play.board] == nil and not takesLong(play) then
      found[play.board] = lookahead.run(play, choose) or false
    end
    return found[play.board] or nil
  end
end

---The tiles of that move.
---@param play PlayState
---@return Tile[]?
function Hint:move(play)
  local move = self:advice(play)
  return move and moves.tilesOf(move)
end

return Hint
