-- Gloom is a blocker that swallows a gem on each move that breaks none of it.
-- Its level has its own page at the end of the map.

local clearGoal = require 'engine.cleargoal'
local events = require 'events'
local features = require 'engine.features'
local registry = require 'registry'

registry.varieties:register('gloom', {
  title = tr('Gloom'),
  help = tr('Match beside it, or blast it. Left alone for a move, it spreads.'),
  symbols = 'g',
  image = 'gloom.svg',
  sound = 'crate',
  colorless = true,
  fixed = true,
  breaksBeside = true,
})

registry.goals:register('gloom', clearGoal('gloom', tr('Clear the gloom'), 'gloom.svg'))

---The plain, free gems that touch gloom. A gem is listed once for each side on which it does.
---@param board Board
---@return Tile[]
local function gemsInReach(board)
  local gems = {}
  for _, gloom in ipairs(board:tilesIn()) do
    if gloom.variety == 'gloom' then
      local x, y = gloom.gridX, gloom.gridY
      for _, tile in ipairs(board:tilesIn(x - 1, y - 1, x + 1, y + 1)) do
        local touches = board:areNeighbours(gloom, tile)
          and not features.isWallBetween(board, gloom, tile)
        if touches and tile.variety == 'plain' and not tile.cover then
          table.insert(gems, tile)
        end
      end
    end
  end
  return gems
end

events.on('wave', function(play, clearing)
  for _, tile in ipairs(clearing.removed) do
    if tile.variety == 'gloom' then
      play.brokeGloom = true
    end
  end
end)

events.on('moveEnd', function(play)
  local gems = gemsInReach(play.board)
  if #gems > 0 and not play.brokeGloom then
    local gem = gems[math.random(#gems)]
    gem.variety, gem.color = 'gloom', nil
  end
  play.brokeGloom = nil
end)

registry.levels:register('creeping-gloom', {
  title = 'Creeping Gloom',
  intro = 'Break some gloom on every move, or it spreads.',
  moves = 16,
  colors = 5,
  goals = { { type = 'gloom' } },
  stars = { 15000, 21000 },
  layout = {
    '........',
    '........',
    '........',
    '........',
    'g......g',
    'gg....gg',
    'ggg..ggg',
    'gggggggg',
  },
})
