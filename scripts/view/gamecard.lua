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

local MARGIN, HEAD, PROPORTION = 14, 104, 9 / 16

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

---The picture has the title, the badge and the button beside it, and the description below.
---@param game ShelvedGame
---@param box Box
---@param isSelected boolean
function gameCard.draw(game, box, isSelected)
  local mod, left, top = game.mod, box.x + MARGIN, box.y + MARGIN
  local inner = box.width - 2 * MARGIN
  local width = math.min(inner * 0.6, 170)
  widgets.row(box, isSelected)
  drawPicture(
    game,
    layout.box(left, top + (HEAD - width * PROPORTION) / 2, width, width * PROPORTION)
  )

  local x, room = left + width + 12, inner - width - 12
  text.line(mod.title, x, top + 14, room, { size = 26, bold = true, align = 'left' })
  if game.badge then
    images.icon(game.badge.icon, x + 11, top + 44, 22)
    text.line(
      game.badge.label,
      x + 28,
      top + 44,
      room - 28,
      { size = 19, bold = true, align = 'left' }
    )
  end
  local button = layout.box(x, top + HEAD - 44, room, 44)
  -- Translators: Goes on with a saved game.
  local label = game.isSaved and tr('Play on') or tr('Play')
  widgets.button({ box = button, label = label, isDimmed = mod.problem ~= nil }, isSelected)

  local words = mod.problem and tr("It can't run: %s.", mod.problem) or mod.description
  local style = { size = 18, color = mod.problem and theme.urgent or theme.quiet, align = 'left' }
  local rest = layout.box(left, top + HEAD + 8, inner, box.height - 2 * MARGIN - HEAD - 8)
  text.paragraph(text.shortened(words, 18, inner, theme.hasLargerText and 4 or 3), rest, style)
end

return gameCard
