-- Learns from `Board:areNeighbours` which steps a swap can take, so that a search need not try every
-- pair of tiles.

local isUnedited = require 'engine.checks.isunedited'

local neighbours = {}

-- On a board of more cells than this, only the pairs that start near a corner are asked about.
local FEW_CELLS = 144

---The steps under each rule, by the size of the board and a sample of the rule's answers.
---@type table<function, table<string|integer, integer[][]>>
local learnt = setmetatable({}, { __mode = 'k' })

local KNOWS_NO_MORE = {
  __index = function()
    error('the rule asks about more than places')
  end,
}

---@param fields table
---@return any
local function standIn(fields)
  return setmetatable(fields, KNOWS_NO_MORE)
end

---@param stepX integer
---@param stepY integer
---@return string
local function keyOf(stepX, stepY)
  return stepX .. ',' .. stepY
end

---@param board Board
---@return table<string, boolean>
local function askAboutPlaces(board)
  local columns, rows, areNeighbours = board.columns, board.rows, board.areNeighbours
  local size, cells, isStep = standIn { columns = columns, rows = rows }, {}, {}
  for y = 1, rows do
    for x = 1, columns do
      cells[#cells + 1] = standIn { gridX = x, gridY = y }
    end
  end
  for _, a in ipairs(cells) do
    local x, y = a.gridX, a.gridY
    local isNearCorner = (x <= 2 or x >= columns - 1) and (y <= 2 or y >= rows - 1)
    for _, b in ipairs((isNearCorner or #cells <= FEW_CELLS) and cells or {}) do
      if areNeighbours(size, a, b) then
        isStep[keyOf(b.gridX - x, b.gridY - y)], isStep[keyOf(x - b.gridX, y - b.gridY)] =
          true, true
      end
    end
  end
  return isStep
end

---@param board Board
---@param usual integer[][]
---@return integer[][]
local function learn(board, usual)
  -- A rule that looks at the tiles themselves, or at the cells, might allow any step.
  local isAboutPlaces, isStep = pcall(askAboutPlaces, board)
  local steps, isListed = {}, {}
  for index, step in ipairs(usual) do
    steps[index] = step
    isListed[keyOf(step[1], step[2])], isListed[keyOf(-step[1], -step[2])] = true, true
  end
  for y = 0, board.rows - 1 do
    for x = y == 0 and 1 or 1 - board.columns, board.columns - 1 do
      local isWanted = not isAboutPlaces or isStep[keyOf(x, y)]
      steps[#steps + 1] = isWanted and not isListed[keyOf(x, y)] and { x, y } or nil
    end
  end
  return steps
end

---A few of a rule's answers, which differ once something like a perk has changed it.
---@param board Board
---@return string
local function sample(board)
  local size, corner =
    standIn { columns = board.columns, rows = board.rows }, standIn { gridX = 1, gridY = 1 }
  local other, answers = standIn {}, { keyOf(board.columns, board.rows) }
  for y = 1, board.rows do
    for x = 1, board.columns do
      other.gridX, other.gridY = x, y
      answers[#answers + 1] = board.areNeighbours(size, corner, other) and keyOf(x, y) or nil
    end
  end
  return table.concat(answers, ' ')
end

---The steps at which to look for a tile's partner in a swap. Opposite steps are left out.
---@param board Board
---@param usual integer[][] These come first.
---@return integer[][]
function neighbours.steps(board, usual)
  local rule = board.areNeighbours
  local isSampled, answers = false, nil
  if not isUnedited(rule) then
    isSampled, answers = pcall(sample, board)
  end
  local key = isSampled and answers or board.columns * 1000 + board.rows
  learnt[rule] = learnt[rule] or {}
  learnt[rule][key] = learnt[rule][key] or learn(board, usual)
  return learnt[rule][key]
end

return neighbours
