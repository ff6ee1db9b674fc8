-- Carry one gem anywhere, and it pushes aside each that it passes. Matches count once it is let go.

local Clearing = require 'engine.clearing'
local cycle = require 'engine.cycle'
local registry = require 'registry'
local scaled = require 'engine.scaled'

require 'carry'

local POINTS_PER_COMBO = 100

---A move is the tiles on the way, as they lay before it. It may come back to a cell.
---@param board Board
---@param way Tile[]
---@return fun(direction: integer) change Carries the first along the way or, with -1, back.
local function carrying(board, way)
  local cells = {}
  for index, tile in ipairs(way) do
    cells[index] = { x = tile.gridX, y = tile.gridY }
  end
  return function(direction)
    for step = 2, #cells do
      local cell = cells[direction == 1 and step or #cells + 1 - step]
      cycle(board, { way[1], board:tileAt(cell.x, cell.y) })
    end
  end
end

---Along the row, and then along the column. It is nil if something is in the way.
---@param board Board
---@param from Tile
---@param to Tile
---@return Tile[]?
local function wayBetween(board, from, to)
  local way, x, y = { from }, from.gridX, from.gridY
  while way[#way] ~= to do
    if x ~= to.gridX then
      x = x + (x < to.gridX and 1 or -1)
    else
      y = y + (y < to.gridY and 1 or -1)
    end
    local tile = board:tileAt(x, y)
    if not tile or not board:canSwap(way[#way], tile) then
      return nil
    end
    way[#way + 1] = tile
  end
  return way
end

registry.actions:register('carry', {
  title = tr('Carry'),
  help = tr('Take a gem anywhere, for four seconds.'),
  gesture = 'carry',
  allows = function(board, _, ...)
    local way = { ... }
    for index = 2, #way do
      if not board:canSwap(way[index - 1], way[index]) then
        return false
      end
    end
    return #way >= 2
  end,
  -- There are too many ways to list. For hints and bots, this is one from each tile to each other.
  moves = function(board)
    local ways, tiles = {}, board:tilesIn()
    for _, from in ipairs(tiles) do
      for _, to in ipairs(tiles) do
        ways[#ways + 1] = from ~= to and wayBetween(board, from, to) or nil
      end
    end
    return ways
  end,
  plan = function(board, ...)
    return Clearing.after(board, carrying(board, { ... }))
  end,
  perform = function(play, ...)
    play.movesMade, play.combos = play.movesMade + 1, 0
    carrying(play.board, { ... })(1)
  end,
})

registry.modes:register('orbs', {
  -- Translators: The name of a game.
  title = tr.mark('Orbs'),
  help = tr('Carry a gem about, and line up all that you can.'),
  basedOn = 'levels',
  levels = require 'stages',
  actions = { 'carry' },
  specials = false,
  guide = require 'guide',
  -- Each match of a move is worth more than the one before.
  wave = function(play, clearing)
    registry.modes:get('levels').wave(play, clearing)
    for _ = 1, #clearing.matches do
      play.score = play.score + (play.combos or 0) * scaled(POINTS_PER_COMBO)
      play.combos = (play.combos or 0) + 1
    end
  end,
})
