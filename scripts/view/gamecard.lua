-- How a game is shown on the shelf.

local Tile = require 'tile'
local images = require 'view.images'
local layout = require 'view.layout'
local text = require 'view.text'
local theme = require 'view.theme'
local tiles = require 'view.tiles'
local widgets = require 'view.widgets'

local gameCard = {}

---@class ShelvedGame
---@field mod ListedMod
---@field picture? Image
---@field isSaved boolean
---@field badge? { icon: string, label: string }

local MARGIN, PROPORTION = 14, 9 / 16

---One with no picture gets three gems, whose colours follow from its name.
---@param game ShelvedGame
---@param box Box
local function drawPicture(game, box)
  local x, y = box.x + box.width / 2, box.y + box.height / 2
  if game.picture then
    local width, height = game.picture:getDimensions()
    local scale = math.min(box.width / width, box.height / height)
    graphics.setColor(1, 1, 1)
    graphics.draw(game.picture, x, y, 0, scale, scale, width / 2, height / 2)
    return
  end
  widgets.fill(box, theme.night, 8)
  for place = 1, 3 do
    local gem = Tile(1, 1, ((game.mod.name:byte(place) or 0) + place) % 6 + 1)
    tiles.drawAt(x + (place - 2) * box.width * 0.28, y, box.width * 0.26, tiles.drawGem, gem)
  end
end

---The picture is beside the title, or over it where the card is tall.
---@param game ShelvedGame
---@param box Box
---@param isSelected boolean
function gameCard.draw(game, box, isSelected)
  local mod, isTall = game.mod, box.height > box.width * 0.8
  local left, inner, bottom = box.x + MARGIN, box.width - 2 * MARGIN, box.y + box.height - MARGIN
  local width = isTall and inner or inner * 0.62
  local picture = layout.box(left, box.y + MARGIN, width, width * PROPORTION)
  local below = picture.y + picture.height
  widgets.row(box, isSelected)
  drawPicture(game, picture)

  local side = isTall and layout.box(left, below + 6, inner - 124, 56)
    or layout.box(left + width + 12, picture.y, inner - width - 12, 56)
  text.line(mod.title, side.x, side.y + 16, side.width, { size = 26, bold = true, align = 'left' })
  local x, y = side.x, side.y + 48
  if game.badge then
    images.icon(game.badge.icon, x + 11, y, 22)
    text.line(
      game.badge.label,
      x + 28,
      y,
      side.width - 28,
      { size = 19, bold = true, align = 'left' }
    )
  end
  local button = isTall and layout.box(left + inner - 116, below + 12, 116, 44)
    or layout.box(side.x, below - 48, side.width, 44)
  local label = game.isSaved and 'Play on' or 'Play'
  widgets.button({ box = button, label = label, isDimmed = mod.problem ~= nil }, isSelected)

  local top = isTall and below + 70 or below + 6
  local words = mod.problem and ("It can't run: %s."):format(mod.problem) or mod.description
  local style = { size = 18, color = mod.problem and theme.urgent or theme.quiet, align = 'left' }
  text.paragraph(
    text.shortened(words, 18, inner, 3),
    layout.box(left, top, inner, bottom - top),
    style
  )
end

return gameCard
