local clock = require 'view.clock'
local events = require 'events'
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
---@type table<Board, Tile[]>
local moves = setmetatable({}, { __mode = 'k' })

events.on('rest', function(play)
  moves[play.board] = nil
end)

function Hint:init()
  self.idle, self.isShown = 0, false
end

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

---The two tiles to point out, if it is time to.
---@param play PlayState
---@return Tile[]?
function Hint:move(play)
  if self.isShown and play.canInput then
    moves[play.board] = moves[play.board] or Hint.find(play.board) or {}
    return moves[play.board]
  end
end

return Hint
