-- Lays the cards out: beside the board on a wide screen, above and below it on a tall one.

local blame = require 'engine.checks.blame'
local captions = require 'view.captions'
local cards = require 'view.cards'
local expect = require 'engine.checks.expect'
local layout = require 'view.layout'
local registry = require 'registry'

require 'view.figures'

local hud = {}

local GAP, MOST_IN_A_ROW = 12, 3

local WANTED =
  "a card, such as { label = 'Lives', value = 3 } or { text = 'Hello' }, or a list of them"
local FIELDS = {
  label = 'string',
  share = 'number',
  icon = 'string',
  color = 'table',
  text = 'string',
  draw = 'function',
  height = 'number',
}

---What the screen knows and the game does not.
---@class HudNotes
---@field summary PlaySummary
---@field score number As far as it has counted up.
---@field best number The mode's best score.
---@field buttons integer How many buttons need room.
---@field caution? string

---@param entry CardEntry
---@return string?
function registry.cards.validate(entry)
  if entry.side ~= nil and entry.side ~= 'left' and entry.side ~= 'right' then
    return "`side` must be 'left' or 'right'"
  end
end

---@param play PlayState
---@param known HudNotes
---@return table<string, Card[]> bySide
local function cardsOf(play, known)
  local bySide = { left = {}, right = {} }
  for _, entry in ipairs(registry.cards:inOrder()) do
    local shown = expect.table(entry.show(play, known) or {}, entry.show, WANTED)
    for _, card in ipairs((shown[1] or not next(shown)) and shown or { shown }) do
      expect.fields(card, entry.show, WANTED, FIELDS)
      if not (card.draw and card.height or card.text or card.label and card.value) then
        local needs = 'a label and a value, or a text, or a draw and a height'
        blame(entry.show, 'gave a card that needs ' .. needs)
      end
      table.insert(bySide[entry.side or 'right'], card)
    end
  end
  return bySide
end

---@param row Card[]
---@param width number
---@return number
local function heightOf(row, width)
  local height = 0
  for _, card in ipairs(row) do
    height = math.max(height, cards.heightOf(card, (width + GAP) / #row - GAP))
  end
  return height
end

---@param rows Card[][]
---@param width number
---@return number total
---@return number[] heights
local function measure(rows, width)
  local total, heights = -GAP, {}
  for number, row in ipairs(rows) do
    heights[number] = heightOf(row, width)
    total = total + heights[number] + GAP
  end
  return total, heights
end

---Draws rows of cards, and shrinks them all if they would overflow the area.
---@param rows Card[][]
---@param area Box
---@param drop number How far down the area to start, if there is room.
---@return number? headingFoot Where the first row ends, if that is a heading.
local function drawRows(rows, area, drop)
  local scale, total, heights = 1, measure(rows, area.width)
  -- By steps, since smaller text may take fewer lines.
  while total > 0 and scale > area.height / total do
    scale = math.max(scale - 0.05, area.height / total)
    total, heights = measure(rows, area.width / scale)
  end
  local top = area.y + math.min(drop, area.height - total * scale)
  graphics.push()
  graphics.translate(area.x, top)
  graphics.scale(scale)
  local y = 0
  for number, row in ipairs(rows) do
    local strip = layout.box(0, y, area.width / scale, heights[number])
    for index, card in ipairs(row) do
      local box, counter = layout.part(strip, index, #row, 1, GAP), card.__counter
      cards.draw(card, box)
      if counter then
        local atX, atY = cards.focusOf(card, box)
        counter.x, counter.y = area.x + atX * scale, top + atY * scale
      end
    end
    y = y + strip.height + GAP
  end
  graphics.pop()
  return rows[1] and rows[1][1].isWide and top + heights[1] * scale or nil
end

---Adds the cards in as few rows as will hold them, and evenly.
---@param rows Card[][]
---@param list Card[]
---@param most integer In one row.
---@return Card[][] rows
local function addRows(rows, list, most)
  local perRow = math.ceil(#list / math.ceil(#list / most))
  for index, card in ipairs(list) do
    if (index - 1) % perRow == 0 then
      rows[#rows + 1] = {}
    end
    table.insert(rows[#rows], card)
  end
  return rows
end

---@param bySide table<string, Card[]>
---@param room? Box What the buttons leave under the board.
local function drawTall(bySide, room)
  local wide, figures, goals, notes = {}, {}, {}, {}
  for _, side in ipairs { bySide.left, bySide.right } do
    for _, card in ipairs(side) do
      table.insert(
        card.isWide and wide or card.text and notes or card.__isGoal and goals or figures,
        card
      )
    end
  end
  local rows = addRows({}, wide, 1)
  addRows(rows, figures, #figures > 2 * MOST_IN_A_ROW and MOST_IN_A_ROW + 1 or MOST_IN_A_ROW)
  addRows(rows, goals, MOST_IN_A_ROW)
  if room then
    -- Two notes side by side need less shrinking than one over the other.
    drawRows(addRows({}, notes, 2), room, 0)
  else
    addRows(rows, notes, MOST_IN_A_ROW)
  end
  captions.headingFoot = drawRows(rows, layout.tall.top, math.huge)
end

---@param bySide table<string, Card[]>
---@param room Box What the buttons leave at the right.
local function drawWide(bySide, room)
  local left, first = layout.wide.left, bySide.left[1]
  -- What follows the heading lines up with the score.
  local heading = first and first.isWide and cards.heightOf(first, left.width) + GAP or 0
  local drop = math.max(0, layout.wide.right.y - left.y - heading)
  captions.headingFoot = drawRows(addRows({}, bySide.left, 1), left, drop)
  local right = layout.box(room.x, left.y, room.width, room.y + room.height - left.y)
  local rows, clear = addRows({}, bySide.right, 1), (captions.tipFoot or 0) + GAP - right.y
  drop = room.y - right.y
  -- Cards that a tip would cover move down, and the notes give up their room.
  if clear > math.max(0, math.min(drop, right.height - measure(rows, right.width))) then
    drop = math.max(drop, clear)
    for index = #rows, 1, -1 do
      if rows[index][1].text then
        table.remove(rows, index)
      end
    end
  end
  drawRows(rows, right, drop)
end

---@param play PlayState
---@param known HudNotes
function hud.draw(play, known)
  local _, room = layout.moveButtons(known.buttons)
  if layout.isTall() then
    drawTall(cardsOf(play, known), room)
  else
    drawWide(cardsOf(play, known), assert(room))
  end
  captions.tipFoot = nil
end

---Does nothing. Replace it to draw over the board and the cards, in the screen's coordinates.
---@param _ PlayState
function hud.drawOverlay(_) end

return hud
