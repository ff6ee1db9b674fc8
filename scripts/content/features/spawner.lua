-- `spawns` is the name of a variety, or a table such as { variety = 'bomb', chance = 0.5, most = 2 }.

local bounds = require 'engine.checks.bounds'
local flowMap = require 'engine.flow.map'
local registry = require 'registry'
local rules = require 'rules'
local sides = require 'engine.sides'
local wording = require 'engine.wording'

local CHANCE = 0.2

-- What nothing breaks would otherwise fill the board.
local MOST_UNBREAKABLE = 3

local RANGES = { chance = { least = 0, most = 1 }, most = bounds.ranges.count }

---@param value any
---@return { variety: string, chance?: number, most?: integer }
local function settingsOf(value)
  return type(value) == 'table' and value or { variety = value }
end

registry.features:register('spawns', {
  title = 'Spawner',
  help = 'Now and then it drops the piece that is pictured on it.',
  example = 'bomb',
  sound = 'spawn',
  choices = function()
    local names = {}
    for _, variety in ipairs(registry.varieties.list) do
      names[#names + 1] = variety.name ~= 'plain' and not variety.fixed and variety.name or nil
    end
    return names
  end,

  problem = function(value)
    local settings = settingsOf(value)
    local variety = registry.varieties.entries[settings.variety]
    if type(settings.variety) ~= 'string' then
      return "spawns must name a variety, such as 'bomb', not " .. wording.value(settings.variety)
    elseif not variety then
      return registry.varieties:unknown(settings.variety)
    elseif variety.fixed then
      return ("a spawner can't bring a %s, which does not fall"):format(variety.name)
    end
    for field, setting in pairs(settings) do
      local problem = RANGES[field] and bounds.rangeProblem(field, setting, RANGES[field])
      if problem or not RANGES[field] and field ~= 'variety' then
        return problem or ('a spawner has variety, chance and most, but no `%s`'):format(field)
      end
    end
  end,

  doubt = function(board, places)
    local at = flowMap.of(board, sides.named.down).at
    for _, place in ipairs(places) do
      if not at[place.y][place.x].isSource then
        return 'this spawner will seldom act, since it changes only new gems and older ones fall into it',
          place
      end
    end
  end,

  brings = function(value)
    return settingsOf(value).variety
  end,

  onNewTile = function(value, tile, census)
    local settings = settingsOf(value)
    local variety = registry.varieties:get(settings.variety)
    local most = settings.most or variety.unbreakable and MOST_UNBREAKABLE or math.huge
    local isWanted = variety.name ~= 'plain' and (rules.specials or not variety.blast)
    local hasRoom = tile.variety == 'plain' and (census[variety.name] or 0) < most
    if isWanted and hasRoom and math.random() < (settings.chance or CHANCE) then
      tile.variety, tile.color = variety.name, not variety.colorless and tile.color or nil
      return true
    end
  end,
})
