-- Which chapter a level is in, and on which page of the map. Private.

local Catalog = require 'engine.catalog'
local levels = require 'engine.levels'
local loadProblem = require 'engine.checks.loadproblem'
local mods = require 'engine.mods'
local packs = require 'engine.levels.packs'
local registry = require 'registry'

local chapters = {}

---How a list of levels is divided. Frames ask for this, and a list may be thousands long.
---@class Division
---@field edition string That of the levels and the chapters, when it was worked out.
---@field chapterAt table<integer, Chapter?> By a level's number.
---@field shownAs integer[] By a level's number: the one that it has in its pack.
---@field pages? MapPage[]
---@field pageAt? integer[] By a level's number.

---@type table<Level[], Division?>
local divisions = setmetatable({}, { __mode = 'k' })

---Whether a value starts with so many numbers, all in a range.
---@param numbers any
---@param count integer
---@param least number
---@param most number
---@return boolean
local function isWithin(numbers, count, least, most)
  for index = 1, count do
    local value = type(numbers) == 'table' and numbers[index]
    if type(value) ~= 'number' or not (value >= least and value <= most) then
      return false
    end
  end
  return true
end

---@param list any
---@param least number
---@param most number
---@return boolean
local function isListOfPairs(list, least, most)
  for _, pair in ipairs(type(list) == 'table' and list or { false }) do
    if not isWithin(pair, 2, least, most) then
      return false
    end
  end
  return true
end

---@param sky any
---@return string?
function chapters.skyProblem(sky)
  if type(sky) ~= 'table' then
    return "`sky` must be a table, such as { land = 'dunes.svg' }"
  end
  for _, part in ipairs { 'backdrop', 'land', 'orb' } do
    local isLoaded = not sky[part] or registry.images.entries[sky[part]]
    local problem = not isLoaded
      and graphics.isActive()
      and loadProblem(graphics.newImage, sky[part])
    if problem then
      return ("the sky's `%s`: %s"):format(part, problem)
    end
  end
  for _, part in ipairs { 'glow', 'clouds' } do
    if sky[part] and not isWithin(sky[part], 3, 0, 1) then
      return ("the sky's `%s` must be a colour, with red, green and blue from 0 to 1"):format(part)
    end
  end
end

---@param chapter Chapter
---@return string?
function registry.chapters.validate(chapter)
  if not isListOfPairs(chapter.path or {}, 0, 1) then
    return '`path` must list places from { 0, 0 } to { 1, 1 }'
  elseif not isListOfPairs(chapter.links or {}, 1, #(chapter.path or {})) then
    local message = '`links` must list pairs of places on the `path`, which go from 1 to %d'
    return message:format(#(chapter.path or {}))
  end
  return chapters.skyProblem(chapter.sky or {})
end

---@type table<Chapter, RunningMod?>
local modOf = setmetatable({}, { __mode = 'k' })

---The sky that a mod's manifest names.
---@param mod? RunningMod
---@return Sky?
function chapters.skyOf(mod)
  return mod and (registry.chapters:find(mod.sky, mod) or {}).sky
end

---@param mod RunningMod
---@return string?
function chapters.doubtAboutSkyOf(mod)
  local isKnown = mod.sky == '' or registry.chapters:find(mod.sky, mod)
  return not isKnown and registry.chapters:unknown(mod.sky) or nil
end

---@param chapter Chapter
function registry.chapters.prepare(chapter)
  chapter.sky = chapter.sky or chapters.skyOf(mods.loading())
  divisions, modOf[chapter] = setmetatable({}, { __mode = 'k' }), mods.loading()
end

---What looks like a mistake in a chapter, once all levels are registered.
---@param chapter Chapter
---@return string?
function chapters.doubtAbout(chapter)
  local isListed = false
  for _, mode in ipairs(registry.modes.list) do
    isListed = isListed
      or levels.listOf(mode) ~= nil and not levels.nameProblem(chapter.first, mode)
  end
  -- A mod may have taken the game's own levels away.
  if not isListed and (modOf[chapter] or not mods.running[1]) then
    return ("`first` must be the name that a level is registered under, and none has '%s'"):format(
      chapter.first
    )
  end
  for index = registry.chapters:numberOf(Catalog.idOf(chapter)) + 1, #registry.chapters.list do
    local other = registry.chapters.list[index]
    if other.first == chapter.first and modOf[other] == modOf[chapter] then
      return ("it has no levels, since '%s' starts at the same one"):format(other.name)
    end
  end
end

---Text that changes whenever a name is added to a catalog's list, or taken out.
---@param list { name: string? }[]
---@return string
function chapters.editionOf(list)
  return ('%d %s'):format(#list, list[1] and list[#list].name or '')
end

---A pack that has a sky starts with a chapter, though it registers none.
---@param level Level Its first.
---@return Chapter?
local function openingOf(level)
  local mod = Catalog.ownerOf(level)
  local sky = chapters.skyOf(mod)
  return mod and sky and { title = mod.title, first = level.name, sky = sky }
end

---@param list Level[]
---@return table<integer, Chapter?>
local function assign(list)
  local startedBy, chapterAt = {}, {}
  for _, chapter in ipairs(registry.chapters.list) do
    startedBy[chapter.first] = startedBy[chapter.first] or {}
    table.insert(startedBy[chapter.first], chapter)
  end
  for number, level in ipairs(list) do
    local goesOn = number > 1 and packs.of(level) == packs.of(list[number - 1])
    chapterAt[number] = goesOn and chapterAt[number - 1] or not goesOn and openingOf(level) or nil
    for _, chapter in ipairs(startedBy[level.name] or {}) do
      -- A stranger may have a level of the same name.
      if mods.buildsOn(modOf[chapter], Catalog.ownerOf(level)) then
        chapterAt[number] = chapter
      end
    end
  end
  return chapterAt
end

---@param list Level[]
---@return Division
local function divisionOf(list)
  local edition = chapters.editionOf(list) .. ' ' .. chapters.editionOf(registry.chapters.list)
  local division = divisions[list]
  if not division or division.edition ~= edition then
    division = { edition = edition, chapterAt = assign(list), shownAs = packs.numbers(list) }
    divisions[list] = division
  end
  return division
end

---@param list Level[]
---@param number integer
---@return Chapter?
function chapters.at(list, number)
  return divisionOf(list).chapterAt[number]
end

---The number that the player sees for a level. Each pack counts from 1.
---@param mode Mode
---@param number integer Its place in the mode's list.
---@return integer
function chapters.shownNumber(mode, number)
  local catalog = levels.listOf(mode)
  return catalog and divisionOf(catalog.list).shownAs[number] or number
end

---The pages of a list's map.
---@param list Level[]
---@param size integer The most levels on a page. It is the same in each call.
---@param number integer That of a level.
---@return MapPage[] pages
---@return integer place That of the level's page. Past the end of the list, it is the last.
function chapters.pages(list, size, number)
  local division = divisionOf(list)
  if not division.pages then
    division.pages, division.pageAt = packs.pages(list, size, chapters.at), {}
    for place, page in ipairs(division.pages) do
      for each = page.first, page.last do
        division.pageAt[each] = place
      end
    end
  end
  return division.pages, division.pageAt[number] or #division.pages
end

---@param play PlayState
---@return Chapter?
function chapters.ofPlay(play)
  local catalog = levels.listOf(play.mode)
  return catalog and chapters.at(catalog.list, play.level)
end

---Whether a game is on the last level of a chapter.
---@param play PlayState
---@return boolean
function chapters.isOnLastLevel(play)
  local chapter, catalog = chapters.ofPlay(play), levels.listOf(play.mode)
  return chapter ~= nil and catalog ~= nil and chapters.at(catalog.list, play.level + 1) ~= chapter
end

---Whether a game has won the last level of a chapter that has an ending.
---@param play PlayState
---@return boolean
function chapters.isEndedBy(play)
  local isWon = play.result == 'won' and not play.rewound
  return isWon and chapters.isOnLastLevel(play) and type(chapters.ofPlay(play).ending) == 'string'
end

return chapters
