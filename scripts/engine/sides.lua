-- The four sides of a cell, which are also the four ways that a tile can go.

local wording = require 'engine.wording'

local sides = {}

---@class Side
---@field name string 'down', 'left', 'up' or 'right'.
---@field x integer One step that way.
---@field y integer
---@field angle number Turns a picture that points down so that it points this way.

---Clockwise.
---@type Side[]
sides.list = {
  { name = 'down', x = 0, y = 1, angle = 0 },
  { name = 'left', x = -1, y = 0, angle = math.pi / 2 },
  { name = 'up', x = 0, y = -1, angle = math.pi },
  { name = 'right', x = 1, y = 0, angle = -math.pi / 2 },
}

local down, left, up, right = unpack(sides.list)

---@type table<string, Side>
sides.named = { down = down, bottom = down, left = left, up = up, top = up, right = right }

local OPPOSITES = { [down] = up, [up] = down, [left] = right, [right] = left }

---@param side Side
---@return Side
function sides.opposite(side)
  return OPPOSITES[side]
end

---The side of a step along one axis.
---@param x number
---@param y number
---@return Side
function sides.toward(x, y)
  return x > 0 and right or x < 0 and left or y < 0 and up or down
end

---Says so if a value is not the name of a side.
---@param field string
---@param value any
---@return string?
function sides.problemWith(field, value)
  if not sides.named[value] then
    return ("%s must be 'up', 'down', 'left' or 'right', not %s"):format(
      field,
      wording.value(value)
    )
  end
end

return sides
