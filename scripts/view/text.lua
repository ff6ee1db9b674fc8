-- Text that always fits the room that it is given.

local contrast = require 'view.contrast'
local theme = require 'view.theme'

local text = {}

-- In less room than this, a few letters would say nothing.
local ROOM_TO_CUT = 100

local PLAIN = { size = 24 }

-- With Larger text, letters grow by a third, or by a third of the way to this size if that is less.
local LARGE_ENOUGH = 36

---How far, and in what steps, text may shrink. `text.font` enlarges both under Larger text.
---@return number smallest
---@return number step
local function shrinking()
  return theme.hasLargerText and 6 or 8, theme.hasLargerText and 0.5 or 1
end

---By path or weight, and then by size.
---@type table<string, table<integer, Font>>
local fonts = {}

---@class TextStyle
---@field size number The largest size to use.
---@field bold? boolean
---@field color? Color
---@field alpha? number
---@field align? Alignment The default is 'center'.
---@field outlined? boolean For text over the board or the stars.

-- The outline is the same text again, this many times round a circle.
local OUTLINE_COPIES = 10

---The theme's font, which is larger than asked for if the player wants larger text.
---@param size number
---@param isBold? boolean
---@return Font
function text.font(size, isBold)
  if theme.hasLargerText and size < LARGE_ENOUGH then
    size = math.floor(size + math.min(size, LARGE_ENOUGH - size) / 3 + 0.5)
  end
  local path, weight = isBold and theme.boldFont or theme.font, isBold and 'bold' or 'regular'
  local sizes = fonts[path or weight] or {}
  fonts[path or weight] = sizes
  sizes[size] = sizes[size]
    or path and graphics.newFont(path, size)
    or graphics.newFont(size, weight)
  return sizes[size]
end

---Draws one line, made smaller if it would be too wide, and at last cut short.
---@param words string|number
---@param x number The left end of the room.
---@param middleY number
---@param width number
---@param style? TextStyle
function text.line(words, x, middleY, width, style)
  style = style or PLAIN
  local size, font = style.size, text.font(style.size, style.bold)
  local needed, smallest, step = font:getWidth(words), shrinking()
  while needed > width and size > smallest do
    size = math.max(smallest, math.min(size - step, math.ceil(size * width / needed)))
    font = text.font(size, style.bold)
    needed = font:getWidth(words)
  end
  if needed > width and width >= ROOM_TO_CUT then
    local _, lines = font:getWrap(tostring(words), width - font:getWidth('…'))
    words = lines[1] .. '…'
    needed = font:getWidth(words)
  end
  if style.align ~= 'left' then
    x = x + (width - needed) / (style.align == 'right' and 1 or 2)
  end
  local y, alpha = middleY - font:getHeight() / 2, style.alpha or 1
  graphics.setFont(font)
  if style.outlined then
    local thickness = 1 + style.size / 18
    -- The copies pile up, so they fade sooner than the text.
    graphics.setColor(theme.night, alpha ^ 4)
    for copy = 1, OUTLINE_COPIES do
      local angle = copy / OUTLINE_COPIES * 2 * math.pi
      graphics.print(words, x + math.cos(angle) * thickness, y + math.sin(angle) * thickness + 1)
    end
  end
  graphics.setColor(contrast.ink(style.color or theme.text), alpha)
  graphics.print(words, x, y)
end

---How tall some wrapped text is at the style's full size.
---@param words string
---@param width number
---@param style TextStyle
---@return number
function text.heightOf(words, width, style)
  local font = text.font(style.size, style.bold)
  local _, lines = font:getWrap(words, width)
  return #lines * font:getHeight()
end

---Draws wrapped text in the middle of a box, made smaller if it would be too tall.
---@param words string
---@param box Box
---@param style? TextStyle
function text.paragraph(words, box, style)
  style = style or PLAIN
  local fitted = { size = style.size, bold = style.bold }
  local height, smallest, step = text.heightOf(words, box.width, fitted), shrinking()
  while height > box.height and fitted.size > smallest do
    fitted.size = fitted.size - step
    height = text.heightOf(words, box.width, fitted)
  end
  graphics.setFont(text.font(fitted.size, style.bold))
  graphics.setColor(contrast.ink(style.color or theme.text), style.alpha or 1)
  local y = box.y + (box.height - height) / 2
  graphics.printf(words, box.x, y, box.width, style.align or 'center')
end

---A number as players read it, such as '12,500'. Text comes back as it is.
---@param value number|string
---@return string
function text.number(value)
  return type(value) == 'string' and value or tr.number(value --[[@as number]])
end

---As much of some words as fits on so many lines.
---@param words string
---@param size integer
---@param width number
---@param most integer
---@return string
function text.shortened(words, size, width, most)
  local _, lines = text.font(size):getWrap(words, width)
  if lines[most + 1] then
    _, lines = text.font(size):getWrap(words, width - 20)
    return table.concat(lines, '\n', 1, most) .. '...'
  end
  return words
end

return text
