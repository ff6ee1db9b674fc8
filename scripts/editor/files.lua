-- Where levels come from and go to: a blank, a copy, or a file in one of the player's mods.

local Catalog = require 'engine.catalog'
local PlayState = require 'playstate'
local contents = require 'editor.contents'
local goals = require 'editor.goals'
local plain = require 'engine.plain'
local registry = require 'registry'
local sketches = require 'editor.sketch'
local symbols = require 'engine.symbols'

local files = {}

local BLANK_SIDE, BLANK_COLORS, BLANK_MOVES = 8, 5, 20

-- A table may hold itself.
local LONGEST_PATH, MOST_LOST = 40, 20

local FIRST_WORDS =
  { 'Amber', 'Distant', 'Drifting', 'Hidden', 'Hollow', 'Midnight', 'Quiet', 'Silver', 'Winter' }
local LAST_WORDS =
  { 'Comet', 'Garden', 'Harbour', 'Lantern', 'Meadow', 'Nebula', 'Orbit', 'Stairway', 'Tide' }

---By name. Any change on disk loads this module again.
---@type table<string, LevelFile>?
local byName

---The file of a level, if the editor may rewrite it.
---@param name? string
---@return LevelFile?
function files.named(name)
  if not byName then
    byName = {}
    for _, file in ipairs(__mods.levelFiles()) do
      byName[file.name] = registry.levels.entries[file.name] and file
    end
  end
  return byName[name]
end

---A mod that new levels can go into.
---@param name? string
---@return { name: string, title: string }?
function files.folder(name)
  for _, folder in ipairs(__mods.folders()) do
    if folder.name == name then
      return folder
    end
  end
end

---It has a title already, so that none has to be typed.
---@return Level
function files.blank()
  local first, last = math.effectRandom(#FIRST_WORDS), math.effectRandom(#LAST_WORDS)
  local title, layout = FIRST_WORDS[first] .. ' ' .. LAST_WORDS[last], {}
  for y = 1, BLANK_SIDE do
    layout[y] = ('.'):rep(BLANK_SIDE)
  end
  local level =
    { title = title, moves = BLANK_MOVES, colors = BLANK_COLORS, layout = layout, goals = {} }
  level.goals[1] = goals.first(level)
  return level
end

---@param value any
---@param path string
---@param lost string[] Is added to.
---@return any data The value, without whatever in it is code.
local function dataIn(value, path, lost)
  if storage.canKeep(value) then
    return plain.copy(value)
  elseif
    type(value) ~= 'table'
    or getmetatable(value)
    or #path > LONGEST_PATH
    or #lost > MOST_LOST
  then
    table.insert(lost, path)
    return nil
  end
  local data = {}
  for key, item in pairs(value) do
    data[key] = dataIn(item, path .. '.' .. tostring(key), lost)
  end
  return data
end

---Those of its layout, each once.
---@param level Level
---@return string[]
local function charactersOf(level)
  local characters, isSeen = {}, {}
  for character in table.concat(level.layout):gmatch(symbols.PATTERN) do
    characters[#characters + 1] = not isSeen[character] and character or nil
    isSeen[character] = true
  end
  return characters
end

---A registered level as plain data.
---@param source Level
---@return Level
---@return string[] lost The fields that are code, and so can't be copied.
function files.copyOf(source)
  local level, lost = {}, {}
  for field, value in pairs(source) do
    if type(field) == 'string' and field ~= 'name' then
      level[field] = dataIn(value, field, lost)
    end
  end
  -- A mod may have taken one of its characters since.
  for _, character in ipairs(charactersOf(source)) do
    local meant = contents.ofCharacter(source, character)
    if not plain.same(meant, contents.ofCharacter(level, character)) then
      level.legend = level.legend or {}
      level.legend[character] = meant
    end
  end
  table.sort(lost)
  return level, lost
end

---The mods that a level can't load without.
---@param level Level
---@return string[]
function files.needsOf(level)
  local parts, isNeeded, needs = {}, {}, {}
  for _, character in ipairs(charactersOf(level)) do
    for _, part in ipairs(contents.partsOf(contents.ofCharacter(level, character) or {})) do
      parts[#parts + 1] = part
    end
  end
  for _, goal in ipairs(level.goals) do
    parts[#parts + 1] = registry.goals.entries[goal.type]
    parts[#parts + 1] = registry.varieties.entries[goal.variety]
  end
  for _, part in ipairs(parts) do
    local mod = Catalog.modOf(part)
    if mod and not isNeeded[mod] then
      isNeeded[mod], needs[#needs + 1] = true, mod
    end
  end
  table.sort(needs)
  return needs
end

---A game on a level that is in no list, or else why there can be none.
---@param level Level
---@param seed integer
---@return PlayState?
---@return string? problem
function files.deal(level, seed)
  local fault = sketches.fatalFault(sketches.of(level))
  if fault then
    return nil, fault.words
  end
  local isDealt, play = pcall(function()
    return PlayState {
      mode = 'levels',
      level = plain.copy(level) --[[@as any]],
      seed = seed,
    }
  end)
  return isDealt and play or nil,
    not isDealt and tostring(play):gsub('^%l', string.upper) .. '.' or nil
end

return files
