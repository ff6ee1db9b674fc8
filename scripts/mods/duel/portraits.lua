-- A card for each side: the witch with her face and her mana, and the player's health.

local images = require 'view.images'
local registry = require 'registry'
local spells = require 'spells'
local text = require 'view.text'
local theme = require 'view.theme'
local widgets = require 'view.widgets'

local LOW_HEALTH = 0.2

---@param play PlayState
---@param box Box
local function drawWitch(play, box)
  local witch, size = play.witch, math.min(box.height - 20, box.width * 0.46)
  local x, y, width = box.x + size + 22, box.y + box.height / 2, box.width - size - 38
  widgets.panel(box, play.isWitchsTurn and theme.gold or nil)
  images.icon('witch.svg', box.x + 10 + size / 2, y, size)
  text.line(tr('The witch'), x, y - 46, width, { size = 18, color = theme.quiet, align = 'left' })
  text.line(witch.health, x, y - 20, width, { size = 30, bold = true, align = 'left' })
  widgets.bar(x, y + 8, width, witch.health / witch.fullHealth, theme.gems[1])
  for index, spell in ipairs(spells) do
    -- A speck shows the colour of an empty bar.
    local share = witch.mana[spell.color] / spell.cost + 0.001
    widgets.bar(x, y + 12 + index * 13, width, share, theme.gems[spell.color])
  end
end

registry.cards:register('fighters', {
  side = 'left',
  order = 15,
  show = function(play)
    if not play.witch then
      return nil
    end
    local share = play.you.health / play.you.fullHealth
    return {
      {
        height = 136,
        draw = function(box)
          drawWitch(play, box)
        end,
      },
      {
        label = tr('Your health'),
        value = play.you.health,
        share = share,
        urgent = share <= LOW_HEALTH,
        icon = 'assets/images/gems/red.svg',
        color = theme.gems[1],
      },
    }
  end,
})
