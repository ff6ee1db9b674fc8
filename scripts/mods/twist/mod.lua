-- Turn a 2x2 block clockwise. Any block may turn, match or no match, but each turn costs a move.

local Clearing = require 'engine.clearing'
local cycle = require 'engine.cycle'
local features = require 'engine.features'
local motion = require 'engine.motion'
local registry = require 'registry'

---The block that has this tile at its top left, clockwise. It is empty unless all four can move.
---@param board Board
---@param corner Tile
---@return Tile[]
local function blockAt(board, corner)
  -- In the last column or row, it is the block that ends there.
  local x, y = math.min(corner.gridX, board.columns - 1), math.min(corner.gridY, board.rows - 1)
  local free = {}
  for _, tile in ipairs(board:tilesIn(x, y, x + 1, y + 1)) do
    free[#free + 1] = not tile:isFixed() and tile or nil
  end
  local block = #free == 4 and { free[1], free[2], free[4], free[3] } or {}
  for index, tile in ipairs(block) do
    if features.isWallBetween(board, tile, block[index % 4 + 1]) then
      return {}
    end
  end
  return block
end

---A prism matches nothing and can't be swapped, so it fires when it is turned.
---@param board Board
---@param tile Tile
---@return Clearing
local function plan(board, tile)
  local block = blockAt(board, tile)
  local clearing = Clearing.after(board, function(way)
    cycle(board, block, way)
  end)
  for _, member in ipairs(block) do
    if member.variety == 'prism' then
      clearing:hitAll { member }
    end
  end
  return clearing
end

registry.actions:register('twist', {
  title = tr('Twist'),
  help = tr('Turn four gems clockwise.'),
  gesture = 'tap',
  area = blockAt,
  plan = plan,
  allows = function(board, _, tile)
    return blockAt(board, tile)[1]
  end,
  moves = function(board)
    local moves = {}
    for _, tile in ipairs(board:tilesIn(1, 1, board.columns - 1, board.rows - 1)) do
      moves[#moves + 1] = blockAt(board, tile)[1] and { tile } or nil
    end
    return moves
  end,
  perform = function(play, tile)
    local block, clearing = blockAt(play.board, tile), plan(play.board, tile)
    play.movesMade = play.movesMade + 1
    cycle(play.board, block)
    Timer.tween(0.22, motion.toRest(block)):ease('outBack'):finish(function()
      if clearing.groups[1] then
        play:clear(clearing)
      end
    end)
  end,
})

registry.modes:register('twist', {
  -- Translators: The name of a game.
  title = tr.mark('Twist'),
  help = tr('Turn blocks of four to line gems up.'),
  basedOn = 'levels',
  levels = require 'stages',
  actions = { 'twist' },
  guide = require 'guide',
})
