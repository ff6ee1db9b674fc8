-- What a level can ask for.

local Tile = require 'tile'
local clearGoal = require 'engine.cleargoal'
local goalCount = require 'engine.levels.goalcount'
local legend = require 'engine.legend'
local lookahead = require 'engine.search.lookahead'
local games = require 'engine.games'
local registry = require 'registry'
local rules = require 'rules'
local scaled = require 'engine.scaled'
local tally = require 'engine.clearing.tally'
local wording = require 'engine.wording'

---@type table<string, integer>
local COLOR_NUMBERS = {}
for number, name in ipairs(Tile.COLOR_NAMES) do
  COLOR_NUMBERS[name] = number
end

---@param goal LevelGoal
---@return number
local function countOf(goal)
  return goal.count or 0
end

---@param goal LevelGoal
---@return number
local function pointsOf(goal)
  return math.max(1, scaled(countOf(goal)))
end

registry.goals:register('score', {
  total = pointsOf,
  problem = goalCount.problemIn,
  choices = function()
    return { { count = 10000 } }
  end,
  describe = function(goal, _, left)
    return left and tr.plural('Score %s more point', 'Score %s more points', left)
      or tr.plural('Score %s point', 'Score %s points', pointsOf(goal))
  end,
  image = function()
    return 'assets/images/ui/trophy.svg'
  end,
  left = function(goal, play)
    return math.max(0, pointsOf(goal) - play.score)
  end,
  worth = function(_, _, clearing)
    return #clearing.removed
  end,
  gain = function(_, play, clearing)
    return lookahead.pointsOf(play, clearing)
  end,
})

---@param goal LevelGoal
---@param _ PlayState
---@param clearing Clearing
---@return Tile[]
local function gemsOfItsColor(goal, _, clearing)
  local gems = {}
  for _, tile in ipairs(clearing.removed) do
    gems[#gems + 1] = tile.color and tile.color == COLOR_NUMBERS[goal.color] and tile or nil
  end
  return gems
end

---A sentence for each colour, since in many languages a colour changes with the count.
---@type table<string, fun(count: number): string>
local COLLECT = {
  red = function(count)
    return tr.plural('Collect %s red gem', 'Collect %s red gems', count)
  end,
  blue = function(count)
    return tr.plural('Collect %s blue gem', 'Collect %s blue gems', count)
  end,
  green = function(count)
    return tr.plural('Collect %s green gem', 'Collect %s green gems', count)
  end,
  yellow = function(count)
    return tr.plural('Collect %s yellow gem', 'Collect %s yellow gems', count)
  end,
  orange = function(count)
    return tr.plural('Collect %s orange gem', 'Collect %s orange gems', count)
  end,
  purple = function(count)
    return tr.plural('Collect %s purple gem', 'Collect %s purple gems', count)
  end,
  cyan = function(count)
    return tr.plural('Collect %s cyan gem', 'Collect %s cyan gems', count)
  end,
  white = function(count)
    return tr.plural('Collect %s white gem', 'Collect %s white gems', count)
  end,
}

registry.goals:register('collect', {
  total = countOf,
  problem = function(goal, level)
    local colors = math.min(level.colors or rules.colors, #Tile.COLOR_NAMES)
    local color = COLOR_NUMBERS[goal.color]
    if not color or color > colors and not legend.brings(level, 'color', color) then
      local dealt = {}
      for number = 1, colors do
        dealt[number] = tr(Tile.COLOR_NAMES[number])
      end
      local wanted = tr(tostring(goal.color))
      return tr(
        "no '%s' gem is ever dealt; the level's colours are %s",
        wanted,
        wording.list(dealt)
      )
    end
    return goalCount.problemIn(goal)
  end,
  choices = function()
    local choices = {}
    for number, color in ipairs(Tile.COLOR_NAMES) do
      choices[number] = { color = color, count = 25 }
    end
    return choices
  end,
  describe = function(goal, _, left)
    local count, own = left or countOf(goal), COLLECT[goal.color]
    -- Translators: The second value is a colour that a mod has named.
    return own and own(count)
      or tr.plural('Collect %s %s gem', 'Collect %s %s gems', count, tr(goal.color))
  end,
  image = function(goal)
    return 'assets/images/gems/' .. goal.color .. '.svg'
  end,
  left = function(goal, play)
    return math.max(0, goal.count - (play.collected[goal.color] or 0))
  end,
  gathers = gemsOfItsColor,
  worth = function(goal, play, clearing)
    return #gemsOfItsColor(goal, play, clearing) * 2
  end,
})

---The specials that count for a goal: those of its variety or family or, without one, all.
---@param goal LevelGoal
---@return Variety[]
local function specialsOf(goal)
  local specials = {}
  for _, variety in ipairs(registry.varieties.list) do
    local fits = not goal.variety or goal.variety == variety.name or goal.variety == variety.family
    specials[#specials + 1] = variety.blast and fits and variety or nil
  end
  return specials
end

-- To a bot, a special that counts is worth this many gems, both when it is made and when it fires.
local WORTH_OF_A_SPECIAL = 6

registry.goals:register('specials', {
  total = countOf,
  problem = function(goal)
    if not specialsOf(goal)[1] then
      local names = {}
      for index, special in ipairs(specialsOf { type = goal.type }) do
        names[index] = special.name
      end
      local message = tr.mark("there is no special named '%s'; the specials are %s")
      return tr(message, tostring(goal.variety), table.concat(names, ', '))
    end
    return goalCount.problemIn(goal)
  end,
  choices = function()
    local choices, isListed = { { count = 5 } }, {}
    for _, special in ipairs(specialsOf { type = 'specials' }) do
      local family = special.family or special.name or ''
      choices[#choices + 1] = not isListed[family] and { variety = family, count = 3 } or nil
      isListed[family] = true
    end
    return choices
  end,
  describe = function(goal, _, left)
    local count, variety = left or countOf(goal), registry.varieties.entries[goal.variety]
    if not goal.variety then
      return tr.plural('Fire %s special gem', 'Fire %s special gems', count)
    elseif not variety then
      -- Translators: The second value is a family of specials, such as 'line'.
      return tr.plural('Fire %s %s gem', 'Fire %s %s gems', count, tr(goal.variety))
    elseif wording.unlessRenamed(variety, 'describeGoal') then
      return variety.describeGoal(count)
    end
    -- Translators: The second value is a mod's special, in the singular. '%s × %s' will do.
    return tr.plural('Fire %s %s', 'Fire %s %ss', count, wording.nounOf(variety))
  end,
  image = function(goal)
    local image = goal.variety and specialsOf(goal)[1].image
    return type(image) == 'string' and image or 'assets/images/ui/specials.svg'
  end,
  left = function(goal, play)
    -- Under rules that have no specials, the level must still be one that can be won.
    local left = games.hasSpecials(play.mode) and goal.count or 0
    for _, special in ipairs(specialsOf(goal)) do
      left = left - tally.of(play.board, special.name)
    end
    return math.max(0, left)
  end,
  gathers = function(goal, _, clearing)
    local fired = {}
    for _, special in ipairs(specialsOf(goal)) do
      for _, tile in ipairs(clearing.removed) do
        fired[#fired + 1] = clearing:countsAs(tile) == special.name and tile or nil
      end
    end
    return fired
  end,
  worth = function(goal, _, clearing)
    local count = 0
    for _, special in ipairs(specialsOf(goal)) do
      for _, pieces in ipairs { clearing.removed, clearing.made, clearing.released } do
        for _, piece in ipairs(pieces) do
          count = count + (piece.variety == special.name and 1 or 0)
        end
      end
    end
    return count * WORTH_OF_A_SPECIAL
  end,
})

local IMAGES = 'assets/images/blockers/'

registry.goals:register(
  'ice',
  clearGoal('ice', tr('Clear the ice'), IMAGES .. 'ice1.svg', function(count)
    return tr.plural('Clear %s cell of ice', 'Clear %s cells of ice', count)
  end)
)

registry.goals:register(
  'crates',
  clearGoal('crate', tr('Break the crates'), IMAGES .. 'crate1.svg', function(count)
    return tr.plural('Break %s crate', 'Break %s crates', count)
  end)
)

registry.goals:register(
  'chains',
  clearGoal('chain', tr('Break the chains'), IMAGES .. 'chain.svg', function(count)
    return tr.plural('Break %s chain', 'Break %s chains', count)
  end)
)

registry.goals:register(
  'boulders',
  clearGoal('boulder', tr('Break the boulders'), IMAGES .. 'boulder3.svg', function(count)
    return tr.plural('Break %s boulder', 'Break %s boulders', count)
  end)
)

registry.goals:register(
  'geodes',
  clearGoal('geode', tr('Break the geodes'), IMAGES .. 'geode1.svg', function(count)
    return tr.plural('Break %s geode', 'Break %s geodes', count)
  end)
)
