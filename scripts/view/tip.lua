-- The panel that says what is in a cell. It keeps off the board, at the top of the screen.

local captions = require 'view.captions'
local layout = require 'view.layout'
local text = require 'view.text'
local theme = require 'view.theme'
local tiles = require 'view.tiles'
local widgets = require 'view.widgets'

local tip = {}

local PADDING, PICTURE, MOST_COLUMNS = 14, 42, 2
local HELP = { size = 18, align = 'left' }

---@param thing Thing
---@param box Box
local function drawThing(thing, box)
  local x, width, y = box.x + PICTURE + 12, box.width - PICTURE - 12, box.y + PICTURE / 2
  graphics.setColor(1, 1, 1)
  tiles.drawAt(box.x + PICTURE / 2, y, PICTURE, thing.draw)
  local style = { size = 22, bold = true, color = theme.gold, align = 'left' }
  local titleY = y - (theme.hasLargerText and 16 or 11)
  text.line(thing.title, x, thing.detail and titleY or y, width, style)
  text.line(thing.detail or '', x, y + 12, width, { size = 18, bold = true, align = 'left' })
  local height = text.heightOf(thing.help, box.width, HELP)
  text.paragraph(thing.help, layout.box(box.x, box.y + PICTURE + 4, box.width, height), HELP)
end

---@param things Thing[]
---@param columns integer
---@param width number Of each.
---@return Box[] boxes From the panel's corner.
---@return number height Of the panel.
local function arrange(things, columns, width)
  local boxes, top, foot = {}, 0, PADDING
  for index, thing in ipairs(things) do
    local column = (index - 1) % columns
    local height = PICTURE + (thing.help == '' and 0 or 4 + text.heightOf(thing.help, width, HELP))
    top = column == 0 and foot or top
    boxes[index] = layout.box(PADDING + column * (width + 2 * PADDING), top, width, height)
    foot = math.max(foot, top + height + PADDING)
  end
  return boxes, foot
end

---@param things Thing[] At least one.
function tip.draw(things)
  local room, columns = layout.areas().tip, layout.isTall() and math.min(#things, MOST_COLUMNS) or 1
  local boxes, height = arrange(things, columns, room.width / columns - 2 * PADDING)
  -- On a tall screen it takes the heading's place, and half a heading would look broken.
  height = math.max(height, (layout.isTall() and captions.headingFoot or 0) - room.y)
  local scale = math.min(1, room.height / height)
  captions.tipFoot = room.y + height * scale
  graphics.push()
  graphics.translate(room.x, room.y)
  graphics.scale(scale)
  widgets.panel(layout.box(0, 0, room.width, height), theme.gold)
  for index, thing in ipairs(things) do
    drawThing(thing, boxes[index])
  end
  graphics.pop()
end

return tip
