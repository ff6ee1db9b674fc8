-- Which chapter a level is in. Private.

local levels = require 'engine.levels'
local loadProblem = require 'engine.loadproblem'
local packs = require 'engine.packs'
local registry = require 'registry'

local chapters = {}

---@type table<Level, Chapter|false|nil>
local chapterOf = setmetatable({}, { __mode = 'k' })

---@param list any
---@param least number
---@param most number
---@return boolean
local function isListOfPairs(list, least, most)
  for _, pair in ipairs(type(list) == 'table' and list or { false }) do
    for index = 1, 2 do
      local value = type(pair) == 'table' and pair[index]
      if type(value) ~= 'number' or not (value >= least and value <= most) then
        return false
      end
    end
  end
  return true
end

---@param sky any
---@return string?
local function skyProblem(sky)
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
    if sky[part] and not (type(sky[part]) == 'table' and type(sky[part][3]) == 'number') then
      return ("the sky's `%s` must be a colour, such as { 1, 0.6, 0.5 }"):format(part)
    end
  end
end

---@param chapter Chapter
---@return string?
function registry.chapters.validate(chapter)
  if not isListOfPairs(chapter.path or {}, 0, 1) then
    return '`path` must list places from { 0, 0 } to { 1, 1 }'
  elseif not isListOfPairs(chapter.links or {}, 1, #(chapter.path or {})) then
    return '`links` must list pairs of places on the `path`, such as { 1, 10 }'
  end
  return skyProblem(chapter.sky or {})
end

function registry.chapters.prepare()
  chapterOf = setmetatable({}, { __mode = 'k' })
end

---@param list Level[]
local function assign(list)
  local startedBy, chapter = {}, nil
  for _, each in ipairs(registry.chapters.list) do
    startedBy[each.first] = each
  end
  for number, level in ipairs(list) do
    local goesOn = number > 1 and packs.of(level) == packs.of(list[number - 1])
    chapter = startedBy[level.name] or goesOn and chapter or nil
    chapterOf[level] = chapter or false
  end
end

---@param list Level[]
---@param number integer
---@return Chapter?
function chapters.at(list, number)
  if list[number] and chapterOf[list[number]] == nil then
    assign(list)
  end
  return chapterOf[list[number]] or nil
end

---@param play PlayState
---@return Chapter?
function chapters.ofPlay(play)
  local catalog = levels.listOf(play.mode)
  return catalog and chapters.at(catalog.list, play.level)
end

---Whether a game has won the last level of a chapter that has an ending.
---@param play PlayState
---@return boolean
function chapters.isEndedBy(play)
  local chapter, catalog = chapters.ofPlay(play), levels.listOf(play.mode)
  if not chapter or not catalog or play.result ~= 'won' or play.rewound then
    return false
  end
  return type(chapter.ending) == 'string' and chapters.at(catalog.list, play.level + 1) ~= chapter
end

return chapters
