-- Words that pass over the board: points, call-outs and banners. None of them blocks input.

local curves = require 'view.curves'
local effects = require 'view.effects'
local images = require 'view.images'
local layout = require 'view.layout'
local text = require 'view.text'
local theme = require 'view.theme'

local captions = {}

-- A new call-out or banner takes the place of the one before.
local newest = 0

---@param seconds number
---@param draw fun(progress: number, area: Box)
local function announce(seconds, draw)
  newest = newest + 1
  local number = newest
  effects.add('screen', seconds, function(progress)
    if number == newest then
      draw(progress, layout.areas().board)
    end
  end)
end

---The words that were floated last.
---@type { x: number, y: number, isCovered: boolean }?
local lastFloated

---Floats some words up from a cell.
---@param words string
---@param board Board
---@param column number
---@param row number
---@param color? Color
---@param size? integer
function captions.float(words, board, column, row, color, size)
  local style = { size = size or 38, bold = true, color = color, outlined = true }
  local x, y = layout.cellCenter(board, column, row)
  -- Waves often strike the same place, and two numbers there can't be read.
  if lastFloated and math.abs(lastFloated.x - x) < 170 and math.abs(lastFloated.y - y) < 90 then
    lastFloated.isCovered = true
  end
  local caption = { x = x, y = y, isCovered = false }
  lastFloated = caption
  effects.add('screen', 0.9, function(progress)
    style.alpha = caption.isCovered and 0 or curves.clamp((1 - progress) * 4)
    text.line(words, x - 140, y - 46 * curves.slowing(progress), 280, style)
  end)
end

---@param points number
---@param board Board
---@param column number
---@param row number
---@param color Color
function captions.points(points, board, column, row, color)
  local words = (points > 0 and '+' or '') .. text.number(points)
  local pale = { (color[1] + 2) / 3, (color[2] + 2) / 3, (color[3] + 2) / 3 }
  captions.float(words, board, column, row, pale, points >= 1000 and 48 or nil)
end

---A big word for a good move. It is low on the board, since cascades and their points are high.
---@param words string
function captions.callOut(words)
  announce(0.95, function(progress, area)
    local alpha = curves.clamp(math.min(progress * 12, (1 - progress) * 5))
    local x, y =
      area.x + area.width / 2, area.y + area.height - 40 - 44 * curves.overshoot(progress * 3)
    graphics.setColor(theme.night, alpha)
    images.draw(images.GLOW, x, y, 760, 240)
    local style = { size = 64, bold = true, color = theme.gold, alpha = alpha, outlined = true }
    text.line(words, area.x, y, area.width, style)
  end)
end

---A ribbon across the board.
---@param title string
---@param subtitle? string
---@param seconds? number
function captions.banner(title, subtitle, seconds)
  seconds = seconds or 1.6
  announce(seconds, function(progress, area)
    local shown = curves.slowing(math.min(progress, 1 - progress) * seconds / 0.3)
    local x, width = area.x - 20, area.width + 40
    local middleY, height = area.y + area.height / 2, 128 * shown
    graphics.setColor(theme.gold, shown)
    graphics.rectangle(
      'fill',
      x,
      middleY - height / 2 - 3,
      width,
      height + 6,
      18 * shown * theme.roundness
    )
    graphics.setColor(theme.panel, shown)
    graphics.rectangle(
      'fill',
      x + 3,
      middleY - height / 2,
      width - 6,
      height,
      15 * shown * theme.roundness
    )

    local alpha = curves.clamp(shown * 4 - 3)
    local style = { size = 48, bold = true, color = theme.gold, alpha = alpha }
    text.line(title, area.x, middleY - 20, area.width, style)
    text.line(subtitle or '', area.x, middleY + 32, area.width, { size = 24, alpha = alpha })
  end)
end

return captions
