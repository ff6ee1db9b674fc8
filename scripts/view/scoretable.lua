-- Draws a mode's best scores.

local dates = require 'content.daily.dates'
local layout = require 'view.layout'
local text = require 'view.text'
local theme = require 'view.theme'
local widgets = require 'view.widgets'
local wording = require 'engine.wording'

-- Where each column starts and ends, as shares of the width.
local COLUMNS = {
  { title = '', from = 0, to = 0.09 },
  { title = wording.heading(tr('Score')), from = 0.11, to = 0.39 },
  { title = wording.heading(tr('Level')), from = 0.42, to = 0.58 },
  { title = wording.heading(tr('Date')), from = 0.62, to = 0.96 },
}

---@param row? ScoreRow
---@param place integer
---@return (string|number)[]
local function cellsOf(row, place)
  if not row then
    return { place }
  end
  local date = row.time and dates.inShort(row.time)
  return { place, text.number(row.score), row.level or '–', date or '–' }
end

---@param box Box
---@param cells (string|number)[]
---@param style TextStyle
local function drawCells(box, cells, style)
  for index, words in ipairs(cells) do
    local column = COLUMNS[index]
    local x, width = box.x + column.from * box.width, (column.to - column.from) * box.width
    text.line(words, x, box.y + box.height / 2, width, style)
  end
end

---@param box Box
---@param rows ScoreRow[]
---@param size integer How many it has room for.
---@param ownKey? string That of the row to pick out.
return function(box, rows, size, ownKey)
  local titles = {}
  for index, column in ipairs(COLUMNS) do
    titles[index] = column.title
  end
  local style = { size = 17, bold = true, color = theme.quiet, align = 'right' }
  drawCells(layout.part(box, 1, 1, size + 1, 4), titles, style)
  for place = 1, size do
    local row, line = rows[place], layout.part(box, place + 1, 1, size + 1, 4)
    local isOwn = row ~= nil and row.key == ownKey
    local ink = isOwn and theme.gold or row and theme.text or theme.rim
    widgets.row(line, isOwn)
    drawCells(line, cellsOf(row, place), { size = 22, bold = isOwn, color = ink, align = 'right' })
  end
end
