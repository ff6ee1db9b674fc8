local advice = require 'engine.advice'
local clock = require 'view.clock'
local events = require 'events'
local moves = require 'engine.moves'
local registry = require 'registry'
local rules = require 'rules'
local search = require 'engine.search'
local settings = require 'saves.settings'
local sounds = require 'view.sounds'

---Decides when to point out a move.
---@class Hint
---@field idle number Seconds of looking at this board.
---@field isShown boolean
---@overload fun(): Hint
local Hint = Class {}

---The move for each board, worked out once for each rest.
---@type table<Board, Move|false>
local found = setmetatable({}, { __mode = 'k' })

events.on('rest', function(play)
  found[play.board] = nil
end)

function Hint:init()
  self.idle, self.isShown = 0, false
end

---The hint of a game whose only move is the usual swap.
---@param board Board
---@return Tile[]?
function Hint.find(board)
  return search.hint(board)
end

---@param play PlayState
function Hint:ask(play)
  if play.canInput then
    self.isShown = true
    clock.wake()
    sounds.play('hint')
  end
end

---@param dt number
---@param play PlayState
function Hint:update(dt, play)
  if not play.canInput then
    self.idle, self.isShown = 0, false
  elseif window.hasFocus() then
    self.idle = self.idle + dt
    self.isShown = self.isShown or self.idle >= rules.hintDelay and settings.get('hints')
  end
end

---@param play PlayState
---@return Move?
local function choose(play)
  local names = moves.namesIn(play.mode)
  local listMoves = registry.actions:get(names[1]).moves
  if names[1] ~= 'swap' or names[2] or not moves.shortcuts[listMoves] then
    return advice.best(play)
  end
  local pair = Hint.find(play.board)
  return pair and { action = 'swap', unpack(pair) }
end

---The move to point out, if it is time to.
---@param play PlayState
---@return Move?
function Hint:advice(play)
  if self.isShown and play.canInput then
    if found[play.board] == nil then
      found[play.board] = choose(play) or false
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
