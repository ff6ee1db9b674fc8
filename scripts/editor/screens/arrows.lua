-- The arrow keys, for a menu whose items lie anywhere.

local arrows = {}

---How far apart two stretches are, or 0 where they overlap.
---@param start number
---@param length number
---@param otherStart number
---@param otherLength number
---@return number
local function gap(start, length, otherStart, otherLength)
  return math.max(0, start - otherStart - otherLength, otherStart - start - length)
end

---Selects the nearest item that lies that way. It is a menu's `navigate`.
---@param menu Menu
---@param items MenuItem[]
---@param x integer
---@param y integer
function arrows.navigate(menu, items, x, y)
  local from, nearest, least = assert(items[menu.selected].box), menu.selected, math.huge
  for index, item in ipairs(items) do
    local to = assert(item.box)
    local stepX = to.x + to.width / 2 - from.x - from.width / 2
    local stepY = to.y + to.height / 2 - from.y - from.height / 2
    local across, down =
      gap(from.x, from.width, to.x, to.width), gap(from.y, from.height, to.y, to.height)
    local ahead, aside = x ~= 0 and across or down, x ~= 0 and down or across
    local cost = ahead + 4 * aside + (math.abs(stepX) + math.abs(stepY)) / 100
    if stepX * x + stepY * y > 0 and ahead > 0 and not item.isForTheMouse and cost < least then
      nearest, least = index, cost
    end
  end
  menu:select(nearest)
end

return arrows
