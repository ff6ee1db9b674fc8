-- The game's half of `moonmatch check`: what to play, how, and what must hold. Private.

local invariants = require 'tools.invariants'
local layout = require 'view.layout'
local legend = require 'engine.legend'
local randomBot = require 'bots.random'
local registry = require 'registry'

local check = {}

local KEYS = { 'up', 'down', 'left', 'right', 'return', 'return', 'space', 'h' }

---Every mode, and every level of a mode that has them.
---@return StartOptions[]
function check.scenarios()
  local scenarios = {}
  for _, mode in ipairs(registry.modes.list) do
    for level = 1, mode.hasLevels and #registry.levels.list or 1 do
      scenarios[#scenarios + 1] = { mode = mode.name, level = mode.hasLevels and level or nil }
    end
  end
  return scenarios
end

---@param game Game
---@return boolean
function check.isOver(game)
  local play = game:currentPlay()
  return not play or play.result ~= nil
end

---@param game Game
---@return string?
function check.problem(game)
  local play = game:currentPlay()
  return play and invariants.problemWith(play)
end

---The board in letters, with notes on what letters can't show.
---@param game Game
---@return string
function check.picture(game)
  local play = game:currentPlay()
  if not play then
    return '(no board)'
  end
  local lines = legend.rowsOf(play.board)
  for y = 1, #lines do
    for x = 1, play.board.columns do
      local tile = play.board.tiles[y][x]
      if tile and tile.color and (tile.cover or tile.variety ~= 'plain') then
        lines[y] = ('%s  %d:%s'):format(lines[y], x, tile.cover or tile.variety)
      end
    end
  end
  return table.concat(lines, '\n') .. '\nscore ' .. play.score
end

---Picks a legal move, as cells.
---@param game Game
---@return integer? x
---@return integer? y
---@return integer? toX
---@return integer? toY
function check.chooseMove(game)
  local a, b = randomBot(assert(game:currentPlay()))
  if a and b then
    return a.gridX, a.gridY, b.gridX, b.gridY
  end
end

---Presses a key, or presses or releases the mouse on some cell, as a player who can't wait does.
---@param game Game
function check.mash(game)
  local play = game:currentPlay()
  if not play then
    return
  elseif math.effectRandom(2) == 1 then
    input.simulate { key = KEYS[math.effectRandom(#KEYS)] }
  else
    local board = play.board
    local x, y =
      layout.cellCenter(board, math.effectRandom(board.columns), math.effectRandom(board.rows))
    input.simulate { x = x, y = y, mouse = input.isMouseDown() and 'release' or 'press' }
  end
end

return check
