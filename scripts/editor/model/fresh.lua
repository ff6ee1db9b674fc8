-- A new level for the editor: a blank, or a copy of another.

local contents = require 'editor.model.contents'
local goals = require 'editor.model.goals'
local tables = require 'engine.tables'

local fresh = {}

local BLANK_SIDE, BLANK_COLORS, BLANK_MOVES = 8, 5, 20

-- A table may hold itself.
local LONGEST_PATH, MOST_LOST = 40, 20

-- A title goes into the level's file and its name, which are the same in every language.
local FIRST_WORDS =
  { 'Amber', 'Distant', 'Drifting', 'Hidden', 'Hollow', 'Midnight', 'Quiet', 'Silver', 'Winter' }
local LAST_WORDS =
  { 'Comet', 'Garden', 'Harbour', 'Lantern', 'Meadow', 'Nebula', 'Orbit', 'Stairway', 'Tide' }

---It has a title already, so that none has to be typed.
---@return Level
function fresh.blank()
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
    return tables.copy(value)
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

---A registered level as plain data.
---@param source Level
---@return Level
---@return string[] lost The fields that are code, and so can't be copied.
function fresh.copyOf(source)
  local level, lost = {}, {}
  for field, value in pairs(source) do
    if type(field) == 'string' and field ~= 'name' then
      level[field] = dataIn(value, field, lost)
    end
  end
  -- A mod may have taken one of its characters since.
  for _, character in ipairs(contents.charactersOf(source)) do
    local meant = contents.ofCharacter(source, character)
    if not tables.same(meant, contents.ofCharacter(level, character)) then
      level.legend = level.legend or {}
      level.legend[character] = meant
    end
  end
  table.sort(lost)
  return level, lost
end

return fresh
