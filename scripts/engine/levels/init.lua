-- Finds a level by number or by name: in its mode's list, or from its `makeLevel`.

local Catalog = require 'engine.catalog'
local made = require 'engine.levels.made'
local registry = require 'registry'
local tables = require 'engine.tables'

local levels = {}

---The levels that a mode is played on, or nil if it has no list. The default is the game's own.
---@param mode? Mode
---@return LevelCatalog?
function levels.listOf(mode)
  if mode and getmetatable(mode.levels) == Catalog then
    return mode.levels or nil
  end
  return (not mode or mode.hasLevels) and registry.levels or nil
end

---Whether a game of this mode is on one of many levels, which has a number.
---@param mode? Mode
---@return boolean
function levels.areNumbered(mode)
  return levels.listOf(mode) ~= nil or made.isBy(mode)
end

---The screen on which a mode's levels are chosen, if it has any.
---@param mode Mode
---@return string?
function levels.mapOf(mode)
  -- A mod may have removed the mode's own.
  return mode.mapScreen and registry.screens.entries[mode.mapScreen] and mode.mapScreen
    or levels.listOf(mode) and 'map'
    or nil
end

---What a button that leads there says.
---@param mode Mode
---@return string?
function levels.mapTitleOf(mode)
  local name = levels.mapOf(mode)
  return name and (registry.screens:get(name).title or tr('Map'))
end

---@param mode? Mode
---@return LevelCatalog
local function catalogOf(mode)
  return levels.listOf(mode) or registry.levels
end

---@param number integer
---@param mode? Mode
---@return string?
function levels.numberProblem(number, mode)
  local list = catalogOf(mode).list
  if mode and made.isBy(mode) then
    return made.numberProblem(mode, number)
  elseif not list[number] then
    return ('there is no level %s; they go from 1 to %d'):format(number, #list)
  end
end

---@param number integer
---@param mode? Mode
---@return Level
function levels.numbered(number, mode)
  if mode and made.isBy(mode) then
    return made.await(mode, number)
  end
  return catalogOf(mode).list[number] or error(levels.numberProblem(number, mode), 0)
end

---@param name string
---@param mode? Mode
---@return string?
function levels.nameProblem(name, mode)
  if mode and made.isBy(mode) then
    local message = "there is no level named '%s'; they have names such as '%s'"
    return not made.numberOf(mode, name)
        and message:format(name, made.nameOf(mode, made.next(mode)))
      or nil
  elseif not catalogOf(mode).entries[name] then
    return ("there is no level named '%s'"):format(name)
  end
end

---@param name string
---@param mode? Mode
---@return integer
function levels.numberOf(name, mode)
  if mode and made.isBy(mode) then
    return made.numberOf(mode, name) or error(levels.nameProblem(name, mode), 0)
  end
  return catalogOf(mode):numberOf(name) or error(levels.nameProblem(name, mode), 0)
end

---The level that a game is on, as `Catalog.idOf` names it, if its mode has a list.
---@param play PlayState
---@return string?
function levels.nameIn(play)
  local catalog = levels.listOf(play.mode)
  if catalog then
    -- A mod may have put a copy in its place.
    local level, listed =
      play.stage or levels.numbered(play.level, play.mode), catalog.list[play.level]
    local isCopy = listed and listed.name == level.name and not Catalog.ownerOf(level)
    return level.name and Catalog.idOf(isCopy and listed or level)
  end
end

---Each level's first answer is kept, since a mod may give more moves by changing the level during play.
---@type table<Level, string>
local challenges = setmetatable({}, { __mode = 'k' })

---Text that differs whenever two levels ask different things of the player.
---@param level Level
---@return string
function levels.challengeOf(level)
  challenges[level] = challenges[level]
    or tables.spell {
      level.layout,
      level.goals,
      level.moves,
      level.seconds,
      level.colors,
      level.legend,
      level.slide or nil,
      level.buried,
    }
  return challenges[level]
end

---Whether a game is on a level of its mode's list, just as the list has it.
---@param play PlayState
---@return boolean
function levels.isOnListedLevel(play)
  local catalog = levels.listOf(play.mode)
  return catalog ~= nil and play.stage == catalog.list[play.level]
end

---The name under which a level's stars are saved. Each list has its own.
---@param level Level
---@param mode? Mode
---@return string?
function levels.recordName(level, mode)
  local prefix = mode and made.isBy(mode) and mode.name .. '/' or catalogOf(mode).__recordPrefix
  return level.name and (prefix or '') .. level.name
end

return levels
