-- The numbers that the game keeps about its player.

local boosters = require 'engine.boosters'
local floors = require 'engine.clearing.floors'
local registry = require 'registry'
local rules = require 'rules'

require 'engine.measures'

local IMAGES = 'assets/images/'

---@return boolean
local function hasSpecials()
  return rules.specials
end

---@param clearing Clearing
---@return integer
local function gemsIn(clearing)
  local gems = 0
  for _, tile in ipairs(clearing.removed) do
    gems = gems + (tile.color and 1 or 0)
  end
  return gems
end

---Makes a `best` that sums what the waves of one cascade give.
---@param worth fun(clearing: Clearing, points: number): number
---@return fun(play: PlayState, clearing: Clearing, points: number): number
local function inOneCascade(worth)
  local sum = 0
  return function(play, clearing, points)
    sum = (play.wave > 1 and sum or 0) + worth(clearing, points)
    return sum
  end
end

---Makes an `add` that counts the pieces of a variety that a wave clears.
---@param variety string
---@return fun(play: PlayState, clearing: Clearing): integer
local function cleared(variety)
  return function(_, clearing)
    local count = 0
    for _, tile in ipairs(clearing.removed) do
      count = count + (clearing:countsAs(tile) == variety and 1 or 0)
    end
    return count
  end
end

---Makes a `read` that sums something over the records of Levels.
---@param most integer What one level can give.
---@return fun(records: Records): integer, integer
local function overLevels(most)
  return function(records)
    local sum = 0
    for _, record in pairs(records.levels('levels')) do
      sum = sum + math.min(record.stars, most)
    end
    return sum, most * #registry.levels.list
  end
end

---@param name string That of a mode.
---@param image string
local function registerBestScore(name, image)
  registry.statistics:register(name, {
    -- Translators: The title of a mode.
    title = tr('Best score in %s', tr(registry.modes:get(name).title)),
    image = IMAGES .. image,
    read = function(records)
      return records.highScore(name)
    end,
    isShown = function()
      return registry.modes.entries[name]
    end,
  })
end

registry.statistics:register('levels', {
  title = tr('Levels won'),
  image = IMAGES .. 'ui/check.svg',
  read = overLevels(1),
})

registry.statistics:register('stars', {
  title = tr('Stars in Levels'),
  image = IMAGES .. 'ui/star.svg',
  read = overLevels(3),
})

registerBestScore('timed', 'ui/clock.svg')
registerBestScore('zen', 'ui/crescent.svg')

registry.statistics:register('wins', {
  title = tr('Games won'),
  on = 'finish',
  add = function(_, result)
    return result == 'won'
  end,
})

registry.statistics:register('moves', {
  title = tr('Moves made'),
  image = IMAGES .. 'ui/hand.svg',
  on = 'moved',
  add = function()
    return 1
  end,
})

registry.statistics:register('gems', {
  title = tr('Gems cleared'),
  image = IMAGES .. 'gems/red.svg',
  on = 'wave',
  add = function(_, clearing)
    return gemsIn(clearing)
  end,
})

registry.statistics:register('boosters', {
  title = tr('Boosters used'),
  image = IMAGES .. 'ui/hammer.svg',
  isShown = boosters.exist,
  on = 'boosterUsed',
  add = function()
    return 1
  end,
})

registry.statistics:register('cascade', {
  title = tr('Longest cascade'),
  image = IMAGES .. 'ui/cascade.svg',
  on = 'wave',
  best = function(play)
    return play.wave
  end,
})

registry.statistics:register('gemsInAMove', {
  title = tr('Most gems in a move'),
  image = IMAGES .. 'gems/green.svg',
  on = 'wave',
  best = inOneCascade(gemsIn),
})

registry.statistics:register('pointsInAMove', {
  title = tr('Most points in a move'),
  image = IMAGES .. 'gems/yellow.svg',
  on = 'wave',
  best = inOneCascade(function(_, points)
    return points
  end),
})

registry.statistics:register('specials', {
  title = tr('Specials made'),
  image = IMAGES .. 'specials/row.svg',
  isShown = hasSpecials,
  on = 'wave',
  add = function(_, clearing)
    return #clearing.made
  end,
})

registry.statistics:register('pairs', {
  title = tr('Pairs of specials'),
  image = IMAGES .. 'ui/specials.svg',
  isShown = hasSpecials,
  on = 'swap',
  add = function(_, a, b)
    return a:kind().blast ~= nil and b:kind().blast ~= nil
  end,
})

registry.statistics:register('ice', {
  title = tr('Ice cleared'),
  image = IMAGES .. 'blockers/ice2.svg',
  on = 'wave',
  add = function(play, clearing)
    local count = 0
    for _, tile in ipairs(clearing.removed) do
      local cell = play.board.cells[tile.gridY][tile.gridX]
      count = count + (cell.floor == 'ice' and floors.isOnLastLayer(cell) and 1 or 0)
    end
    return count
  end,
})

registry.statistics:register('crates', {
  title = tr('Crates broken'),
  image = IMAGES .. 'blockers/crate1.svg',
  on = 'wave',
  add = cleared('crate'),
})

registry.statistics:register('moonstones', {
  title = tr('Moonstones brought out'),
  image = IMAGES .. 'blockers/moonstone.svg',
  on = 'wave',
  add = cleared('moonstone'),
})
