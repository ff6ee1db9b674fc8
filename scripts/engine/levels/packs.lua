-- The levels that one mod adds to a list are a pack. It has its own pages of the map, and does not
-- wait for the levels before it.

local Catalog = require 'engine.catalog'

local packs = {}

---A level that replaces another stays in that one's pack.
---@param level Level
---@return string name Empty for the game's own.
---@return string? title
function packs.of(level)
  local name, title = Catalog.modOf(level)
  return name or '', title
end

---For each level of a list, its number within its pack.
---@param list Level[]
---@return integer[]
function packs.numbers(list)
  local numbers, counts = {}, {}
  for place, level in ipairs(list) do
    local name = packs.of(level)
    counts[name] = (counts[name] or 0) + 1
    numbers[place] = counts[name]
  end
  return numbers
end

---@param list Level[]
---@param name? string
---@return integer? place That of a pack's first level, if the list has the pack.
function packs.startOf(list, name)
  for place, level in ipairs(list) do
    if packs.of(level) == name then
      return place
    end
  end
end

---@class MapPage
---@field first integer The number of its first level.
---@field last integer
---@field chapter? Chapter
---@field title? string That of its pack, unless the list starts with that pack.

---@param list Level[]
---@param size integer The most levels on a page.
---@param chapterAt fun(list: Level[], number: integer): Chapter? Each chapter starts a page.
---@return MapPage[] pages At least one.
function packs.pages(list, size, chapterAt)
  local pages = { { first = 1, last = 0, chapter = chapterAt(list, 1) } }
  for number, level in ipairs(list) do
    local page, name, title = pages[#pages], packs.of(level)
    local chapter = chapterAt(list, number)
    if
      number - page.first == size
      or name ~= packs.of(list[page.first])
      or chapter ~= page.chapter
    then
      page =
        { first = number, chapter = chapter, title = name ~= packs.of(list[1]) and title or nil }
      pages[#pages + 1] = page
    end
    page.last = number
  end
  return pages
end

return packs
