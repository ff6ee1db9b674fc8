-- What stands in the player's way in levels.

local registry = require 'registry'

registry.floors:register('ice', {
  title = 'Ice',
  help = 'Clear a gem on it to crack a layer.',
  symbols = 'iI',
  image = { 'assets/images/blockers/ice1.svg', 'assets/images/blockers/ice2.svg' },
  sound = 'ice',
})

registry.varieties:register('crate', {
  title = 'Crate',
  help = 'Match beside it, or blast it. Iron bands take two hits.',
  symbols = 'xX',
  image = { 'assets/images/blockers/crate1.svg', 'assets/images/blockers/crate2.svg' },
  sound = 'crate',
  colorless = true,
  fixed = true,
  breaksBeside = true,
})

registry.covers:register('chain', {
  title = 'Chain',
  help = "A chained gem can't move. Match it to set it free.",
  symbols = 'c',
  image = 'assets/images/blockers/chain.svg',
  sound = 'chain',
})

registry.varieties:register('moonstone', {
  title = 'Moonstone',
  help = 'Nothing breaks it. Bring it to the bottom.',
  symbols = 'm',
  image = 'assets/images/blockers/moonstone.svg',
  sound = 'moonstone',
  colorless = true,
  unbreakable = true,
  exitSide = { x = 0, y = 1 },
  -- It leaves once there are only holes between it and that side of the board.
  ---@param board Board
  ---@param tile Tile
  leaves = function(board, tile)
    local step = assert(tile:kind().exitSide)
    local x, y = tile.gridX + step.x, tile.gridY + step.y
    while board.cells[y] and board.cells[y][x] do
      if not board.cells[y][x].hole then
        return false
      end
      x, y = x + step.x, y + step.y
    end
    return true
  end,
})
