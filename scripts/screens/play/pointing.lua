-- Decides when a tip is shown: once the mouse or the cursor has been brought to a cell, and has rested
-- there. It goes by itself, and a move ends it.

local contents = require 'view.contents'
local keys = require 'screens.keys'
local layout = require 'view.layout'
local pointer = require 'screens.pointer'
local tip = require 'view.tip'

local pointing = {}

local SECONDS_TO_REST, SECONDS_SHOWN, SECONDS_PER_THING = 0.5, 3, 4

---The cell that the player points at, and for how long they have. It is in no checkpoint.
---@type table<Board, { x: integer, y: integer, seconds: number }?>
local aims = setmetatable({}, { __mode = 'k' })

---Call it after the controls have moved the cursor.
---@param play PlayState
---@param dt number
---@param isBusy any The player is in the middle of making a move.
function pointing.update(play, dt, isBusy)
  local aim, stepX, stepY = aims[play.board], keys.direction()
  if isBusy or not play.canInput or play.highlightedTile then
    aim = nil
  elseif stepX ~= 0 or stepY ~= 0 then
    local x, y = play.boardHighlightX + 1, play.boardHighlightY + 1
    aim = { x = x, y = y, seconds = 0 }
  elseif pointer.isActive() or input.wasMouseReleased() then
    local x, y = layout.cellUnderPointer(play.board)
    -- A hand that trembles on one cell keeps its tip.
    local isSame = aim and aim.x == x and aim.y == y
    local seconds = aim and isSame and math.min(aim.seconds + dt, SECONDS_TO_REST) or 0
    aim = x and y and { x = x, y = y, seconds = seconds } or nil
  elseif aim then
    aim.seconds = aim.seconds + dt
  end
  aims[play.board] = aim
end

---@param play PlayState
function pointing.draw(play)
  local aim = aims[play.board]
  if aim and aim.seconds >= SECONDS_TO_REST and play.canInput then
    local things = contents.of(play, aim.x, aim.y)
    if things[1] and aim.seconds < SECONDS_SHOWN + SECONDS_PER_THING * #things then
      tip.draw(things)
    end
  end
end

return pointing
