-- Makes a level of a grid. Each cell keeps its character where it can, so that a diff shows only what
-- was painted.

local contents = require 'editor.model.contents'
local grid = require 'editor.model.grid'
local symbols = require 'engine.legend.symbols'
local tables = require 'engine.tables'

local lettering = {}

local SPARE = 'abdefghjklnopqrstuvwyzADEFHJKLMNQSTUVZ123456789'

---The state of one call of `lettering.levelOf`.
---@class Letters
---@field level Level As it was.
---@field old Legend
---@field legend Legend
---@field isTaken table<string, boolean>
---@field of table<GridCell, string>
---@field spares integer How many have been tried.

---Past those on a keyboard come accented letters, of which there are enough for any board.
---@param number integer
---@return string
local function spare(number)
  local code = number - #SPARE - 1
  if code < 0 then
    return SPARE:sub(number, number)
  elseif code < 0x150 then
    return string.char(0xc4 + math.floor(code / 64), 0x80 + code % 64)
  end
  return string.char(0xe5, 0x80 + math.floor(code / 64), 0x80 + code % 64)
end

---@param letters Letters
---@param word string Its letters are tried first, to help whoever reads the layout.
---@return string
local function freshCharacter(letters, word)
  local character, rest = word:match('(%l)(.*)')
  if not character then
    letters.spares = letters.spares + 1
    character, rest = spare(letters.spares), ''
  end
  local isInUse = letters.old[character]
    or letters.isTaken[character]
    or symbols.meaningOf(character)
  return isInUse and freshCharacter(letters, rest) or character
end

---Exits may share a character only while they are alike, and pair up with their portals in reading order.
---@param exits GridCell[]
---@param portals GridCell[]
---@return boolean
local function mayShare(exits, portals)
  for index, cell in ipairs(exits[2] and exits or {}) do
    local isPaired = #portals == #exits and portals[index].leadsTo == cell.exit
    if not isPaired or cell.leadsTo or not tables.same(cell.holds, exits[1].holds) then
      return false
    end
  end
  return true
end

---A portal names its exit by a character that no other cell has. One that lacks an end is dropped.
---@param board Grid
---@param letters Letters
---@return table<any, GridCell> exits
local function letterExits(board, letters)
  local isLedTo, exits, inOrder, groups = {}, {}, {}, {}
  grid.each(board, function(cell)
    isLedTo[cell.leadsTo or false] = cell.leadsTo ~= nil
  end)
  grid.each(board, function(cell)
    if cell.exit and isLedTo[cell.exit] then
      local group = cell.wasExit and letters.old[cell.character] and cell.character or cell
      exits[cell.exit], inOrder[#inOrder + 1] = cell, cell
      groups[group] = groups[group] or { exits = {}, portals = {} }
      groups[cell] = groups[group]
      table.insert(groups[cell].exits, cell)
    end
  end)
  grid.each(board, function(cell)
    table.insert(exits[cell.leadsTo] and groups[exits[cell.leadsTo]].portals or {}, cell)
  end)
  for _, cell in ipairs(inOrder) do
    local group = groups[cell]
    local keeps = groups[cell.character] == group and mayShare(group.exits, group.portals)
    letters.of[cell] = keeps and cell.character or freshCharacter(letters, 'e')
    letters.isTaken[letters.of[cell]] = true
  end
  return exits
end

---@param letters Letters
---@param character string
---@param holds LegendEntry
---@return boolean
local function meant(letters, character, holds)
  local old = contents.ofCharacter(letters.level, character)
  if old and old.portal then
    old.portal = tostring(old.portal)
  end
  return tables.same(old, holds)
end

---@param letters Letters
---@param character string
---@param holds LegendEntry
local function define(letters, character, holds)
  letters.isTaken[character] = true
  if not meant(letters, character, holds) then
    local entry = contents.shortest(holds)
    letters.legend[character] = entry == '.' and {} or entry
  end
end

---A character for contents that no cell had before.
---@param letters Letters
---@param holds LegendEntry
---@param former string That of the cell.
---@return string
local function characterFor(letters, holds, former)
  local short = contents.shortest(holds)
  if type(short) == 'string' and #short == 1 and not letters.old[short] then
    return short
  end
  local isFree, part =
    letters.old[former] and not letters.isTaken[former], contents.partsOf(holds)[1]
  return isFree and former or freshCharacter(letters, part and part.name or '')
end

---@param board Grid
---@param letters Letters
local function letterCells(board, letters)
  local exits, changed, isKept, byContents = letterExits(board, letters), {}, {}, {}
  local isExits = tables.fieldsOf(letters.isTaken)
  grid.each(board, function(cell)
    local holds, character = cell.holds, cell.character
    if holds and exits[cell.leadsTo] then
      holds = tables.fieldsOf(holds)
      holds.portal = letters.of[exits[cell.leadsTo]]
    end
    if letters.of[cell] then
      define(letters, letters.of[cell], holds or {})
    elseif not holds or isKept[holds] == character then
      letters.of[cell], letters.isTaken[character] = character, true
    elseif not (cell.wasExit or isExits[character]) and meant(letters, character, holds) then
      letters.of[cell], letters.isTaken[character] = character, true
      isKept[holds], byContents[tables.spell(holds)] = character, character
    else
      changed[#changed + 1] = { cell, holds }
    end
  end)
  for _, change in ipairs(changed) do
    local cell, holds = unpack(change)
    local key = tables.spell(holds)
    if not byContents[key] then
      byContents[key] = characterFor(letters, holds, cell.character)
      define(letters, byContents[key], holds)
    end
    letters.of[cell] = byContents[key]
  end
end

---A lesson, without what is no longer on the board.
---@param lesson Lesson
---@param swap? integer[]
---@param isTaken table<string, boolean>
---@return Lesson
local function whatIsLeftOf(lesson, swap, isTaken)
  local left = tables.fieldsOf(lesson)
  if lesson.swap then
    left.swap, left.makes = swap, swap and lesson.makes
  end
  for _, field in ipairs { 'hits', 'lit' } do
    if type(lesson[field]) == 'string' then
      local characters = lesson[field]:gsub(symbols.PATTERN, function(character)
        return isTaken[character] and character or ''
      end)
      left[field] = characters ~= '' and characters or nil
    end
  end
  return left
end

---@param board Grid
---@param old Level The one that the grid was made of.
---@return Level
function lettering.levelOf(board, old)
  local level, legend = tables.fieldsOf(old), tables.fieldsOf(old.legend or {})
  local letters =
    { level = old, old = old.legend or {}, legend = legend, isTaken = {}, of = {}, spares = 0 }
  letterCells(board, letters)
  level.layout = {}
  grid.each(board, function(cell, _, y)
    level.layout[y] = (level.layout[y] or '') .. letters.of[cell]
  end)
  -- Only entries that this change has left unused go. The author may be keeping any others.
  for character in table.concat(old.layout):gmatch(symbols.PATTERN) do
    legend[character] = letters.isTaken[character] and legend[character] or nil
  end
  if not tables.same(legend, letters.old) then
    level.legend = next(legend) and legend or nil
  end
  if not tables.same(board.relics, grid.relicsOf(old)) then
    level.buried = board.relics[1] and board.relics or nil
  end
  if type(old.lesson) == 'table' then
    level.lesson = whatIsLeftOf(old.lesson, board.swap, letters.isTaken)
  end
  return level
end

return lettering
