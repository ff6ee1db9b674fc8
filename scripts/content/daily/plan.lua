local tables = require 'engine.tables'

---A level that is being drawn. Whatever is put on its left half appears on its right half too.
---@class Plan
---@field columns integer
---@field rows integer
---@field half integer The columns of the left half, with any middle one.
---@field cells table[][] By row and column: entries of a legend.
---@field level MadeLevel All of it but its layout and legend.
---@overload fun(columns: integer, rows: integer): Plan
local Plan = Class {}

local OPPOSITE = { left = 'right', right = 'left' }
local LETTERS = 'abdefghjklnopqrstuvwyz0123456789'

---@param columns integer
---@param rows integer
function Plan:init(columns, rows)
  self.columns, self.rows, self.half, self.cells = columns, rows, math.ceil(columns / 2), {}
  self.level = { title = '', goals = {}, layout = {} }
  for y = 1, rows do
    self.cells[y] = {}
    for x = 1, columns do
      self.cells[y][x] = {}
    end
  end
end

---Adds fields to a cell, and to its mirror image.
---@param x integer
---@param y integer
---@param fields table
function Plan:put(x, y, fields)
  for field, value in pairs(fields) do
    self.cells[y][self.columns + 1 - x][field] = OPPOSITE[value] or value
    self.cells[y][x][field] = value
  end
end

---@param x integer
---@param y integer
---@return boolean
function Plan:has(x, y)
  local cell = self.cells[y] and self.cells[y][x]
  return cell ~= nil and not cell.hole
end

---Whether a cell is on the board, with nothing on it but a plain gem.
---@param x integer
---@param y integer
---@return boolean
function Plan:isFree(x, y)
  local cell = self:has(x, y) and self.cells[y][x]
  return cell and not (cell.variety or cell.cover or cell.floor)
end

---The row of a column's first cell or, with a step of -1, of its last.
---@param x integer
---@param step 1|-1
---@return integer
function Plan:endOf(x, step)
  local y = step == 1 and 1 or self.rows
  while self.cells[y + step] and not self:has(x, y) do
    y = y + step
  end
  return y
end

---@param test fun(x: integer, y: integer): any
---@return integer
function Plan:count(test)
  local count = 0
  for y = 1, self.rows do
    for x = 1, self.columns do
      count = count + (test(x, y) and 1 or 0)
    end
  end
  return count
end

---@return MadeLevel
function Plan:toLevel()
  local level, letterOf, used = tables.copy(self.level), { [tables.spell {}] = '.' }, 0
  level.legend = level.legend or {}
  for y, row in ipairs(self.cells) do
    level.layout[y] = ''
    for _, cell in ipairs(row) do
      local spelled = tables.spell(cell)
      local letter = cell.hole and '#' or cell.letter or letterOf[spelled]
      if not letter then
        used = used + 1
        letter = LETTERS:sub(used, used)
        letterOf[spelled] = letter
      end
      if letter ~= '#' and letter ~= '.' then
        level.legend[letter] = tables.fieldsOf(cell)
        level.legend[letter].letter = nil
      end
      level.layout[y] = level.layout[y] .. letter
    end
  end
  return level
end

return Plan
