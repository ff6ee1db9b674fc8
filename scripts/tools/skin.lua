-- Says what is wrong with the theme and the music. They are plain tables, so a wrong value would
-- otherwise fail far from the line that set it. Private.

local loadProblem = require 'engine.checks.loadproblem'
local music = require 'view.music'
local registry = require 'registry'
local spelling = require 'tools.spelling'
local theme = require 'view.theme'
local wording = require 'engine.wording'

local skin = {}

local COLORS = [[white text quiet night gold goldShade goldShine goldLight onGold urgent done bar
  panel inset rim button buttonShade buttonShine boardRim board cell]]

local TYPES = { font = 'string', boldFont = 'string', roundness = 'number' }
for field in COLORS:gmatch('%a+') do
  TYPES[field] = 'table'
end

local WANTED = {
  table = 'a colour, such as theme.rgb(0xffd76a)',
  string = "the path of a font file, such as 'font.ttf'",
  number = 'a number from 0 to 1',
}

---@param name string
---@param load fun(path: string)
---@param path any
---@return string?
local function fileProblem(name, load, path)
  local problem = loadProblem(load, path)
  return problem and name .. ': ' .. problem
end

---@return string?
function skin.problem()
  local problems = {}
  for field, kind in pairs(TYPES) do
    local value = theme[field]
    if value and type(value) ~= kind then
      local message = 'theme.%s must be %s, but is %s'
      problems[#problems + 1] = message:format(field, WANTED[kind], wording.value(value))
    elseif kind == 'string' and value then
      problems[#problems + 1] = fileProblem('theme.' .. field, graphics.newFont, value)
    end
  end
  for name, path in pairs(graphics.isActive() and music.tracks or {}) do
    problems[#problems + 1] = path and fileProblem('music.tracks.' .. name, audio.newSource, path)
      or nil
  end
  table.sort(problems)
  return problems[1]
end

---@param found string[]
local function doubtTheme(found)
  for field, value in pairs(theme) do
    local meant = not TYPES[field] and spelling.nearest(field, TYPES)
    if meant then
      found[#found + 1] = ('theme.%s is not used by the game: did you mean `%s`?'):format(
        field,
        meant
      )
    elseif TYPES[field] == 'table' and type(value) == 'table' and (tonumber(value[1]) or 0) > 2 then
      found[#found + 1] = ('theme.%s is too bright: red, green and blue go from 0 to 1'):format(
        field
      )
    end
  end
end

---@param catalog Catalog
---@param name string
---@return boolean
local function isMusicOf(catalog, name)
  for _, entry in ipairs(catalog.list) do
    if entry.music == name then
      return true
    end
  end
  return false
end

---@param found string[]
local function doubtMusic(found)
  local isPlayed =
    { menu = true, play = true, zen = true, timed = true, voyage = true, ending = true }
  for _, chapter in ipairs(registry.chapters.list) do
    if
      type(chapter.music) == 'string'
      and not music.tracks[chapter.music]
      and not isPlayed[chapter.music]
    then
      local message = "chapter '%s': there is no music.tracks['%s']"
      found[#found + 1] = message:format(chapter.name, chapter.music)
    end
  end
  for name in pairs(music.tracks) do
    local isAskedFor = isPlayed[name] or registry.modes.entries[name]
    if
      not isAskedFor
      and not isMusicOf(registry.chapters, name)
      and not isMusicOf(registry.screens, name)
    then
      local advice = "use menu, play, ending, a mode's name or a chapter's `music`"
      found[#found + 1] = ('music.tracks.%s is never played: %s'):format(name, advice)
    end
  end
end

---@param found string[] What looks like a mistake is added to it.
function skin.addDoubts(found)
  doubtTheme(found)
  doubtMusic(found)
end

return skin
