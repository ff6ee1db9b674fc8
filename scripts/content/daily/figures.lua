-- The outline of a board, and the figures that pieces are laid out in.

local Plan = require 'content.daily.plan'

local figures = {}

local SIZES = { { 7, 8 }, { 7, 9 }, { 8, 8 }, { 8, 9 }, { 9, 7 }, { 9, 8 }, { 9, 9 } }
local FEWEST_CELLS, FEWEST_HOLES = 44, 2

---@generic T
---@param list T[]
---@return T
function figures.anyOf(list)
  return list[math.random(#list)]
end

---A cell that is in no line of three, across and down, is a dead end.
---@param plan Plan
---@param x integer
---@param y integer
---@return boolean
local function isCramped(plan, x, y)
  ---@param stepX integer
  ---@param stepY integer
  local function room(stepX, stepY)
    local isOpen = plan:has(x + stepX, y + stepY)
    return not isOpen and 0 or plan:has(x + 2 * stepX, y + 2 * stepY) and 2 or 1
  end
  local across, down = room(1, 0) + room(-1, 0), room(0, 1) + room(0, -1)
  return plan:has(x, y) and (across < 2 and down < 2 or across == 0 or down == 0)
end

---Cuts triangles out of the corners, the sides, and the middle of the top and the bottom.
---@param plan Plan
---@param top integer The size of those at the top corners.
---@param bottom integer
local function carve(plan, top, bottom)
  local bites = { 0, 0, 0, 0, 1, 2 }
  local notch, crown, foot = figures.anyOf(bites), figures.anyOf(bites), figures.anyOf(bites)
  local eye = math.random(5) == 1 and figures.anyOf { 1, 1, 2 } or 0
  for y = 1, plan.rows do
    for x = 1, plan.half do
      local down, up, inward, outward = y - 1, plan.rows - y, x - 1, plan.half - x
      local fromWaist = math.floor(math.abs(down - up) / 2)
      local isCut = inward + down < top
        or inward + up < bottom
        or inward + fromWaist < notch
        or outward + down < crown
        or outward + up < foot
        or outward + fromWaist < eye
      plan:put(x, y, { hole = isCut or nil })
    end
  end
end

---An empty board with room to play. Its size and its corners come round again only after 63 turns.
---@param turn integer
---@return Plan
function figures.board(turn)
  local columns, rows = unpack(SIZES[turn % #SIZES + 1])
  local least = columns == 9 and rows > 7 and 1 or 0
  while true do
    local plan = Plan(columns, rows)
    carve(plan, least + turn % 3, least + (turn + math.floor(turn / 21)) % 3)
    local cells = plan:count(function(x, y)
      return plan:has(x, y)
    end)
    local cramped = plan:count(function(x, y)
      return isCramped(plan, x, y)
    end)
    if cells >= FEWEST_CELLS and cells <= columns * rows - FEWEST_HOLES and cramped == 0 then
      return plan
    end
  end
end

---How far a cell is from a figure's core, given how far it is to the side of its middle, and below it.
---@type (fun(aside: number, below: number): number)[]
local DISTANCES = {
  function(aside, below) -- a diamond
    return aside + math.abs(below)
  end,
  function(aside, below) -- a ring
    return math.abs(aside + math.abs(below) - 2.25)
  end,
  function(aside, below) -- a frame
    return math.abs(math.max(aside, math.abs(below)) - 1.75)
  end,
  function(aside, below) -- a V
    return math.abs(below + aside - 1.25)
  end,
  function(aside, below) -- a roof
    return math.abs(below - aside + 1.25)
  end,
  function(aside, below) -- a cross
    return math.min(aside, math.abs(below)) + (aside + math.abs(below)) / 8
  end,
  function(aside, below) -- an X
    return math.abs(aside - math.abs(below)) + aside / 8
  end,
  function(aside, below) -- two pillars
    return math.abs(aside - 1.75) + math.abs(below) / 4
  end,
  function(aside, below) -- two eyes
    return math.abs(aside - 2.25) + math.abs(below)
  end,
  function(aside, below) -- a mound
    return aside - below
  end,
  function(aside, below) -- two shelves
    return math.abs(math.abs(below) - 1.25) + aside / 5
  end,
  function(aside, below) -- an hourglass
    return aside - math.abs(below) / 2
  end,
}

---The free cells of the left half, in layers round the core of some figure.
---@param plan Plan
---@param isSparse? boolean No two are side by side.
---@return Spot[][]
local function layersOf(plan, isSparse)
  local distanceOf, byDistance, distances = figures.anyOf(DISTANCES), {}, {}
  local middleY, parity = (plan.rows + math.random(1, 4)) / 2, math.random(0, 1)
  -- The top rows stay clear, so that there is room for a first move.
  for y = 3, plan.rows do
    for x = 1, plan.half do
      local distance = distanceOf((plan.columns + 1) / 2 - x, y - middleY)
      if plan:isFree(x, y) and (not isSparse or (x + y) % 2 == parity) then
        distances[#distances + 1] = not byDistance[distance] and distance or nil
        byDistance[distance] = byDistance[distance] or {}
        table.insert(byDistance[distance], { x = x, y = y })
      end
    end
  end
  table.sort(distances)
  local layers = {}
  for index, distance in ipairs(distances) do
    layers[index] = byDistance[distance]
  end
  return layers
end

---Lays out about so many pieces in some figure.
---@param plan Plan
---@param wanted integer
---@param fieldsAt fun(isCore: boolean): table
---@param isSparse? boolean
---@return boolean hasFitted
function figures.lay(plan, wanted, fieldsAt, isSparse)
  local laid = 0
  for _, layer in ipairs(layersOf(plan, isSparse)) do
    if laid + #layer > wanted then
      break
    end
    local fields = fieldsAt(laid < wanted / 4)
    for _, spot in ipairs(layer) do
      plan:put(spot.x, spot.y, fields)
      laid = laid + (spot.x == plan.columns + 1 - spot.x and 1 or 2)
    end
  end
  return laid >= wanted * 0.7
end

---A place for a rectangle of free cells, which lies either on the middle or wholly left of it.
---@param plan Plan
---@param width integer
---@param height integer
---@return Spot? topLeft
function figures.roomFor(plan, width, height)
  local found = {}
  for top = 4, plan.rows do
    for left = 1, plan.half do
      local right = left + width - 1
      local free = plan:count(function(x, y)
        return x >= left and x <= right and y >= top and y < top + height and plan:isFree(x, y)
      end)
      local isBalanced = left + right == plan.columns + 1 or 2 * right < plan.columns
      found[#found + 1] = free == width * height and isBalanced and { x = left, y = top } or nil
    end
  end
  return found[1] and figures.anyOf(found)
end

return figures
