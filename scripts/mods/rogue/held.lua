-- A card that says what each perk of the run does.

local images = require 'view.images'
local layout = require 'view.layout'
local perks = require 'perks'
local registry = require 'registry'
local text = require 'view.text'
local theme = require 'view.theme'
local widgets = require 'view.widgets'

local PADDING, PICTURE = 12, 36

---@param play PlayState
---@return string[] names Each once, in the order in which they were taken.
---@return table<string, integer> counts
local function heldIn(play)
  local names, counts = {}, {}
  for _, name in ipairs(play.perks) do
    names[#names + 1] = not counts[name] and name or nil
    counts[name] = (counts[name] or 0) + 1
  end
  return names, counts
end

---@param perk Perk
---@param count integer
---@param box Box
local function drawPerk(perk, count, box)
  local x, width = box.x + PICTURE + 8, box.width - PICTURE - 8
  local title = count > 1 and tr.context('perk and how many', '%s x%d', perk.title, count)
    or perk.title
    or ''
  images.icon(perk.image or 'assets/images/ui/star.svg', box.x + PICTURE / 2, box.y + 22, PICTURE)
  text.line(
    title,
    x,
    box.y + 10,
    width,
    { size = 19, bold = true, color = theme.gold, align = 'left' }
  )
  local room = layout.box(x, box.y + 21, width, box.height - 21)
  text.paragraph(perk.help or '', room, { size = 17, align = 'left' })
end

registry.cards:register('perks', {
  show = function(play)
    if play.mode.name ~= 'rogue' or not play.perks[1] then
      return nil
    end
    local names, counts = heldIn(play)
    local columns = layout.isTall() and math.min(#names, 2) or 1
    local rows = math.ceil(#names / columns)
    local rowHeight = (layout.isTall() and 52 or 76) + (theme.hasLargerText and 30 or 0)
    return {
      height = rows * rowHeight + 2 * PADDING,
      isWide = true,
      draw = function(box)
        widgets.panel(box)
        local inside = layout.box(
          box.x + PADDING,
          box.y + PADDING,
          box.width - 2 * PADDING,
          box.height - 2 * PADDING
        )
        for index, name in ipairs(names) do
          drawPerk(perks[name], counts[name], layout.part(inside, index, columns, rows, 6))
        end
      end,
    }
  end,
})
