local legend = require 'engine.legend'

---@param board Board
---@param tile Tile
---@param name string
---@return boolean
local function holds(board, tile, name)
  return tile.variety == name
    or tile.cover == name
    or board.cells[tile.gridY][tile.gridX].floor == name
end

---@param board Board
---@param name string
---@return integer
local function countOn(board, name)
  local count = 0
  for y = 1, board.rows do
    for x = 1, board.columns do
      local tile = board.tiles[y][x]
      if board.cells[y][x].floor == name or tile and holds(board, tile, name) then
        count = count + 1
      end
    end
  end
  return count
end

-- To a bot, a hit on the piece is worth this many gems.
local WORTH_OF_A_HIT = 3

---Makes the goal of ridding the board of one variety, cover or floor.
---@param name string
---@param text string What the player is told, such as 'Clear the ice'.
---@param image string
---@return Goal
return function(name, text, image)
  return {
    describe = function()
      return text
    end,
    image = function()
      return image
    end,
    total = function(_, level)
      return legend.count(level, name)
    end,
    left = function(_, play)
      return countOn(play.board, name)
    end,
    problem = function(goal, level)
      local count = legend.count(level, name)
      if count == 0 then
        return 'the layout has no ' .. name
      elseif goal.count and goal.count ~= count then
        return ('it asks for %s, but it clears all and the layout has %d'):format(goal.count, count)
      end
    end,
    worth = function(_, play, clearing)
      local hits = 0
      for _, tiles in ipairs { clearing.removed, clearing.chipped } do
        for _, tile in ipairs(tiles) do
          hits = hits + (holds(play.board, tile, name) and 1 or 0)
        end
      end
      return hits * WORTH_OF_A_HIT
    end,
  }
end
