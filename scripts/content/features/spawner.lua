-- `spawns` is one kind of tile, or a list of kinds. Each is a name, such as 'bomb' or 'red', or a table
-- such as { variety = 'bomb', chance = 0.5, most = 2 }.

local Tile = require 'tile'
local bounds = require 'engine.checks.bounds'
local flowMap = require 'engine.flow.map'
local recipes = require 'engine.recipes'
local registry = require 'registry'
local sides = require 'engine.sides'
local wording = require 'engine.wording'

local CHANCE = 0.2

-- What nothing breaks would otherwise fill the board.
local MOST_UNBREAKABLE = 3

-- Chances such as 0.1 are not exact, so neither is their sum.
local ROUNDING = 1e-9

---@class SpawnedKind: Recipe
---@field chance number
---@field most? integer

---@param value any
---@return any[] kinds As they are written.
local function listOf(value)
  return type(value) == 'table' and value[1] ~= nil and value or { value }
end

---The kinds with no `chance` share what the others leave. A gem takes all that it can, so that a list
---of colours brings only those.
---@param value any
---@return SpawnedKind[]
local function kindsOf(value)
  local kinds, left, pieces, gems = {}, 1, {}, {}
  for index, written in ipairs(listOf(value)) do
    local kind = recipes.read(written) --[[@as SpawnedKind]]
    if type(written) == 'table' then
      kind.chance, kind.most = written.chance, written.most
    end
    if not kind.chance then
      table.insert(kind.variety == 'plain' and gems or pieces, kind)
    end
    kinds[index], left = kind, left - (kind.chance or 0)
  end
  for _, kind in ipairs(pieces) do
    kind.chance = math.min(CHANCE, left / (#pieces + #gems))
  end
  for _, kind in ipairs(gems) do
    kind.chance = (left - #pieces * (pieces[1] and pieces[1].chance or 0)) / #gems
  end
  return kinds
end

---@param name string
---@return string
local function refusal(name)
  return tr("a spawner can't bring a %s, which does not fall", name)
end

---@param written any
---@return string?
local function problemWithKind(written)
  local fields = type(written) == 'table' and written or {}
  return recipes.problemWith(written, 'spawns', refusal, { 'chance', 'most' })
    or fields.chance ~= nil and bounds.rangeProblem('chance', fields.chance, bounds.ranges.chance)
    or fields.most ~= nil and bounds.rangeProblem('most', fields.most, bounds.ranges.count)
    or nil
end

---@param value any
---@return string?
local function problemWith(value)
  local list, count, total = listOf(value), 0, 0
  for index, written in ipairs(list) do
    local problem = problemWithKind(written)
    if problem then
      return list[2] and tr('kind %d of the spawner: %s', index, problem) or problem
    end
    count, total = index, total + (type(written) == 'table' and written.chance or 0)
  end
  for key in pairs(list) do
    if type(key) ~= 'number' or key < 1 or key > count or key % 1 ~= 0 then
      return ("a spawner's list has no `%s`: each kind has its own fields"):format(key)
    end
  end
  if total > 1 + ROUNDING then
    return tr("the spawner's chances add up to %g, which is more than 1", total)
  end
end

---@param value any
---@return string?
local function doubtAboutKinds(value)
  local list = listOf(value)
  for index, kind in ipairs(kindsOf(value)) do
    local color = kind.color and tr(Tile.COLOR_NAMES[kind.color])
    local hasOwnChance = type(list[index]) == 'table' and list[index].chance
    if kind.chance < ROUNDING and not hasOwnChance then
      local noun = color or wording.nounOf(registry.varieties:get(kind.variety))
      -- Translators: %s is a colour or a piece.
      return tr("this spawner's chances leave none for '%s'", noun)
    elseif color and kind.chance > 1 - ROUNDING and not kind.most then
      -- Translators: %s is a colour.
      return tr('this spawner brings only %s, which may match on and on: add another kind', color)
    end
  end
end

---@param kind SpawnedKind
---@param census table<string, integer>
---@param board Board
---@return boolean
local function hasRoomFor(kind, census, board)
  local most = kind.most or registry.varieties:get(kind.variety).unbreakable and MOST_UNBREAKABLE
  if not most or not kind.color then
    return not most or (census[kind.variety] or 0) < most
  end
  local count = 0
  for _, tile in ipairs(board:tilesIn()) do
    local fits = kind.variety == 'plain' or kind.variety == tile.variety
    count = count + (fits and tile.color == kind.color and 1 or 0)
  end
  return count < most
end

---The kinds as they are written, but for those that a choice of the editor stands for.
---@param value any
---@param choice string
---@return any[]
local function kindsBut(value, choice)
  local unwanted, others = recipes.read(choice), {}
  for _, written in ipairs(listOf(value)) do
    local kind = recipes.read(written)
    local isIt = kind.variety == unwanted.variety and kind.color == unwanted.color
    others[#others + 1] = not isIt and written or nil
  end
  return others
end

registry.features:register('spawns', {
  title = tr('Spawner'),
  noun = tr('spawner'),
  help = tr('It drops the pieces or the colours that are pictured on it.'),
  example = 'bomb',
  sound = 'spawn',
  problem = problemWith,
  choices = recipes.choices,

  withChoice = function(value, choice)
    local kinds = kindsBut(value, choice)
    if #kinds < #listOf(value) then
      return value
    end
    table.insert(kinds, choice)
    return kinds
  end,

  withoutChoice = function(value, choice)
    local kinds = kindsBut(value, choice)
    return #kinds == #listOf(value) and value or kinds[2] and kinds or kinds[1]
  end,

  doubt = function(board, places)
    local at = flowMap.of(board, sides.named.down).at
    for _, place in ipairs(places) do
      local doubt = not at[place.y][place.x].isSource
          and tr(
            'this spawner will seldom act, since it changes only new gems and older ones fall into it'
          )
        or doubtAboutKinds(place.value)
      if doubt then
        return doubt, place
      end
    end
  end,

  brings = function(value)
    local brought = {}
    for _, kind in ipairs(kindsOf(value)) do
      brought[#brought + 1] = kind.chance > ROUNDING and kind or nil
    end
    return brought
  end,

  -- One roll decides among the kinds. Each has a stretch of 0 to 1 that is as long as its chance.
  onNewTile = function(value, tile, census, board)
    local roll, start = nil, 0
    for _, kind in ipairs(tile.variety == 'plain' and kindsOf(value) or {}) do
      local recipe = recipes.allowed(kind, board)
      local isAnyGem = kind.variety == 'plain' and not kind.color
      if recipe and not isAnyGem and hasRoomFor(kind, census, board) then
        roll = roll or math.random()
        if roll >= start and roll < start + kind.chance then
          recipes.apply(recipe, tile)
          return true
        end
      end
      start = start + kind.chance
    end
  end,
})
