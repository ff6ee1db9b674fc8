-- Passing words: points and call-outs over the board, and banners over the heading. None blocks input.

local cues = require 'view.cues'
local curves = require 'view.curves'
local effects = require 'view.effects'
local layout = require 'view.layout'
local text = require 'view.text'
local theme = require 'view.theme'
local widgets = require 'view.widgets'

local captions = {}

---A move plays on behind a dialog, and its words must not lie over that. Private.
captions.isBoardCovered = false

---Where the heading ends. A banner stays above that, and so covers no figure. Private.
---@type number?
captions.headingFoot = nil

---Where the last frame's tip ended, if it had one. The cards make way for it. Private.
---@type number?
captions.tipFoot = nil

-- Call-outs are this far down the board: in sight, and above where most moves are made.
local CALL_OUT_DEPTH, CALL_OUT_SECONDS, CLEAR_OF_A_CALL_OUT = 0.3, 1.1, 112
local callOutEnds = 0

local BANNER_MARGIN = 12

-- A new call-out takes the place of the one before, and so does a new banner.
local newest = {}

---@param kind string
---@param seconds number
---@param draw fun(progress: number)
local function announce(kind, seconds, draw)
  newest[kind] = graphics.isActive() and draw or newest[kind]
  effects.add('screen', seconds, function(progress)
    if newest[kind] == draw then
      draw(progress)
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
  if not graphics.isActive() then
    return
  end
  local style = { size = size or 38, bold = true, color = color, outlined = true }
  local x, y = layout.cellCenter(board, column, row)
  -- Waves often strike the same place, and two numbers there can't be read.
  if lastFloated and math.abs(lastFloated.x - x) < 170 and math.abs(lastFloated.y - y) < 90 then
    lastFloated.isCovered = true
  end
  local caption = { x = x, y = y, isCovered = false }
  lastFloated = caption
  effects.add('screen', 0.9, function(progress)
    local area = layout.areas().board
    local callOutY = area.y + area.height * CALL_OUT_DEPTH
    if cues.now() < callOutEnds and math.abs(y - callOutY) < CLEAR_OF_A_CALL_OUT then
      y = callOutY + (y < callOutY and -0.6 or 1) * CLEAR_OF_A_CALL_OUT
    end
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
  if captions.isBoardCovered then
    return
  end
  local words = (points > 0 and '+' or '') .. text.number(points)
  local pale = { (color[1] + 2) / 3, (color[2] + 2) / 3, (color[3] + 2) / 3 }
  captions.float(words, board, column, row, pale, points >= 1000 and 48 or nil)
end

---A big word for a good move.
---@param words string
---@param size? integer
function captions.callOut(words, size)
  if captions.isBoardCovered then
    return
  end
  size, callOutEnds = size or 64, cues.now() + CALL_OUT_SECONDS
  announce('call-out', CALL_OUT_SECONDS, function(progress)
    local area, alpha =
      layout.areas().board, curves.clamp(math.min(progress * 12, (1 - progress) * 5))
    local style = { size = size, bold = true, color = theme.gold, alpha = alpha }
    graphics.push()
    graphics.translate(area.x + area.width / 2, area.y + area.height * CALL_OUT_DEPTH)
    graphics.translate(
      0,
      effects.isMotionReduced() and 0 or 30 * (1 - curves.overshoot(progress * 4))
    )
    -- A plate keeps the gems from showing between the letters.
    local width = math.min(text.font(size, true):getWidth(words) + size, area.width)
    graphics.setColor(theme.night, 0.76 * alpha)
    graphics.rectangle(
      'fill',
      -width / 2,
      -size * 0.7,
      width,
      size * 1.4,
      size * 0.7 * theme.roundness
    )
    text.line(words, (size - width) / 2, 0, width - size + 1, style)
    graphics.pop()
  end)
end

---A plate that drops in at the top of the screen.
---@param title string
---@param subtitle? string
---@param seconds? number
function captions.banner(title, subtitle, seconds)
  seconds = seconds or 2
  announce('banner', seconds, function(progress)
    local area = layout.areas().banner
    local foot = captions.headingFoot or area.y + area.height
    local top = math.max(BANNER_MARGIN, foot - area.height)
    local place = layout.box(area.x, top, area.width, foot - top)
    local away = 1 - curves.slowing(math.min(progress, 1 - progress) * seconds / 0.3)
    local y = place.y - away * (place.y + place.height - select(2, graphics.getVisibleArea()))
    local x, width = place.x + 14, place.width - 28
    local style = { size = place.height < 110 and 32 or 40, bold = true, color = theme.gold }
    widgets.panel(layout.box(place.x, y, place.width, place.height), theme.gold)
    text.line(title, x, y + place.height * (subtitle and 0.3 or 0.5), width, style)
    local room = layout.box(x, y + place.height * 0.52, width, place.height * 0.42)
    text.paragraph(subtitle or '', room, { size = 22 })
  end)
end

return captions
