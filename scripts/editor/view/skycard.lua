-- A sky to choose: a small picture of it, over its name.

local images = require 'view.images'
local parts = require 'editor.view.parts'
local scenery = require 'view.scenery'
local text = require 'view.text'
local theme = require 'view.theme'

local skyCard = {}

local RIM, CAPTION, LAND_SHAPE = 6, 28, 3 / 16

---@param item MenuItem
---@param hasFocus boolean
---@param sky Sky
function skyCard.draw(item, hasFocus, sky)
  local box = assert(item.box)
  local x, top = box.x + box.width / 2, box.y + RIM
  local width, height = box.width - 2 * RIM, box.height - RIM - CAPTION
  local orb, land = scenery.partOf(sky, 'orb'), scenery.partOf(sky, 'land')
  parts.face(item, hasFocus)
  graphics.setColor(1, 1, 1)
  local backdrop = scenery.partOf(sky, 'backdrop') or scenery.partOf({}, 'backdrop')
  images.draw(backdrop, x, top + height / 2, width, height)
  if orb then
    images.draw(orb, x + width * 0.28, top + height * 0.34, height * 0.6)
  end
  if land then
    images.draw(land, x, top + height - width * LAND_SHAPE / 2, width)
  end
  local style = { size = 17, bold = true, color = item.isOn and theme.onGold or theme.text }
  text.line(item.label or '', box.x + RIM, top + height + CAPTION / 2 - 1, width, style)
end

return skyCard
