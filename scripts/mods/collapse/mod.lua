-- Tap a group of two or more gems, and it goes. A big group leaves a special behind.

local Clearing = require 'engine.clearing'
local registry = require 'registry'

---The tile, and all of its colour that are joined to it.
---@param board Board
---@param tile Tile
---@return Tile[]
local function groupAt(board, tile)
  local group, isIn = { tile }, { [tile] = true }
  -- The list grows as it is walked, so each new member gets its turn.
  for _, member in ipairs(tile.color and group or {}) do
    local x, y = member.gridX, member.gridY
    for _, other in ipairs(board:tilesIn(x - 1, y - 1, x + 1, y + 1)) do
      if not isIn[other] and other.color == tile.color and board:areNeighbours(member, other) then
        group[#group + 1], isIn[other] = other, true
      end
    end
  end
  return group
end

---@param board Board
---@param tile Tile
---@return Clearing
local function plan(board, tile)
  local clearing, group = Clearing(board), groupAt(board, tile)
  clearing:addMatches { group }
  if #group >= 5 then
    local line = group[2].gridY == tile.gridY and 'row' or 'column'
    clearing:make(tile, #group >= 10 and 'prism' or #group >= 7 and 'bomb' or line)
  end
  return clearing
end

registry.actions:register('tap', {
  title = tr('Collapse'),
  help = tr('Take a group of two or more, or fire a special.'),
  gesture = 'tap',
  area = groupAt,
  plan = plan,
  allows = function(board, _, tile)
    return tile:kind().blast or #groupAt(board, tile) >= 2
  end,
  -- One tile stands for each group.
  moves = function(board)
    local moves, isListed = {}, {}
    for _, tile in ipairs(board:tilesIn()) do
      local group = isListed[tile] and {} or groupAt(board, tile)
      moves[#moves + 1] = (group[2] or group[1] and tile:kind().blast) and { tile } or nil
      for _, member in ipairs(group) do
        isListed[member] = true
      end
    end
    return moves
  end,
  perform = function(play, tile)
    play.movesMade = play.movesMade + 1
    play:clear(plan(play.board, tile))
  end,
})

registry.modes:register('collapse', {
  -- Translators: The name of a game.
  title = tr.mark('Collapse'),
  help = tr('Tap groups of gems.'),
  basedOn = 'levels',
  levels = require 'stages',
  actions = { 'tap' },
  matches = false,
  guide = require 'guide',
})
