-- What stands in the player's way in levels.

local flow = require 'engine.flow'
local registry = require 'registry'
local sides = require 'engine.sides'

---The pictures of a piece, one for each number of layers.
---@param name string
---@param count integer
---@return string[]
local function pictures(name, count)
  local paths = {}
  for layers = 1, count do
    paths[layers] = ('assets/images/blockers/%s%d.svg'):format(name, layers)
  end
  return paths
end

registry.floors:register('ice', {
  title = tr('Ice'),
  noun = tr('ice'),
  help = tr('Clear a gem on it to crack a layer.'),
  symbols = 'iI',
  image = pictures('ice', 5),
  imageOver = 'assets/images/blockers/frost.svg',
  tint = { 0.52, 0.8, 0.96 },
  sound = 'ice',
})

registry.varieties:register('crate', {
  title = tr('Crate'),
  noun = tr('crate'),
  help = tr('Match beside it, or blast it, once for each layer.'),
  symbols = 'xX',
  image = pictures('crate', 5),
  sound = 'crate',
  colorless = true,
  fixed = true,
  breaksBeside = true,
  canHold = true,
})

registry.varieties:register('boulder', {
  title = tr('Boulder'),
  noun = tr('boulder'),
  help = tr('Match beside it, or blast it. Each hit breaks one crystal.'),
  image = pictures('boulder', 8),
  sound = 'boulder',
  spans = 2,
  mostLayers = 20,
  colorless = true,
  fixed = true,
  breaksBeside = true,
})

local chains = pictures('chain', 5)
chains[1] = 'assets/images/blockers/chain.svg'

registry.covers:register('chain', {
  title = tr.context('blocker', 'Chain'),
  noun = tr.context('blocker', 'chain'),
  help = tr("A chained gem can't move. Match it to set it free. Padlocks take a match each."),
  symbols = 'c',
  image = chains,
  sound = 'chain',
})

registry.varieties:register('moonstone', {
  title = tr('Moonstone'),
  noun = tr('moonstone'),
  help = tr('Nothing breaks it. Bring it to a cell with arrows.'),
  symbols = 'm',
  image = 'assets/images/blockers/moonstone.svg',
  sound = 'moonstone',
  colorless = true,
  unbreakable = true,
  exitSide = { x = 0, y = 1 },
  -- It leaves once there are only holes between it and the edge toward which it falls, or at an exit.
  ---@param board Board
  ---@param tile Tile
  leaves = function(board, tile)
    local step = assert(tile:kind().exitSide)
    local side = step.y ~= 1 and sides.toward(step.x, step.y) or nil
    return flow.isExit(board, tile.gridX, tile.gridY, side)
  end,
})

registry.varieties:register('stone', {
  title = tr('Stone'),
  noun = tr('stone'),
  help = tr("It can't be swapped, and nothing breaks it. Play round it."),
  image = 'assets/images/blockers/stone.svg',
  sound = 'stone',
  mostLayers = 1,
  colorless = true,
  fixed = true,
  unbreakable = true,
})

registry.varieties:register('geode', {
  title = tr('Geode'),
  noun = tr('geode'),
  help = tr('It falls and swaps. Match beside it, or blast it, once for each crystal.'),
  image = pictures('geode', 5),
  sound = 'geode',
  colorless = true,
  breaksBeside = true,
  canHold = true,
})
