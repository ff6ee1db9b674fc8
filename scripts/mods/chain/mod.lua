-- Drag a path through three or more gems of one colour. A long one leaves a special at its end.

local Clearing = require 'engine.clearing'
local registry = require 'registry'

---A path may go diagonally, too.
---@param _ Board
---@param last Tile
---@param tile Tile
---@return boolean
local function joins(_, last, tile)
  local distance = math.max(math.abs(last.gridX - tile.gridX), math.abs(last.gridY - tile.gridY))
  return distance == 1 and last.color ~= nil and last.color == tile.color
end

---@param board Board
---@param ... Tile
---@return Clearing
local function plan(board, ...)
  local clearing, path = Clearing(board), { ... }
  clearing:addMatches { path }
  if #path >= 6 then
    local line = path[#path].gridY == path[#path - 1].gridY and 'row' or 'column'
    clearing:make(path[#path], #path >= 9 and 'bomb' or line)
  end
  return clearing
end

registry.actions:register('link', {
  title = tr('Chain'),
  help = tr('Link three or more of a colour, diagonals too.'),
  gesture = 'path',
  joins = joins,
  plan = plan,
  allows = function(board, _, ...)
    local path, isIn = { ... }, {}
    for index, tile in ipairs(path) do
      if isIn[tile] or index > 1 and not joins(board, path[index - 1], tile) then
        return false
      end
      isIn[tile] = true
    end
    return #path >= 3
  end,
  -- There are too many paths to list. This is one from each tile, which takes the first way on.
  moves = function(board)
    local paths = {}
    for _, first in ipairs(board:tilesIn()) do
      local path, isIn = { first }, { [first] = true }
      for index, last in ipairs(path) do
        local x, y = last.gridX, last.gridY
        for _, tile in ipairs(board:tilesIn(x - 1, y - 1, x + 1, y + 1)) do
          if #path == index and not isIn[tile] and joins(board, last, tile) then
            path[index + 1], isIn[tile] = tile, true
          end
        end
      end
      paths[#paths + 1] = #path >= 3 and path or nil
    end
    return paths
  end,
  perform = function(play, ...)
    play.movesMade = play.movesMade + 1
    play:clear(plan(play.board, ...))
  end,
})

registry.modes:register('chain', {
  -- Translators: The name of a game.
  title = tr.mark('Chain'),
  help = tr('Draw paths through gems of one colour.'),
  basedOn = 'levels',
  levels = require 'stages',
  actions = { 'link' },
  matches = false,
  guide = require 'guide',
})
