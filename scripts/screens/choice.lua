local Menu = require 'screens.menu'
local images = require 'view.images'
local keys = require 'screens.keys'
local layout = require 'view.layout'
local moves = require 'engine.search.moves'
local rating = require 'engine.search.rating'
local registry = require 'registry'
local tables = require 'engine.tables'
local text = require 'view.text'
local theme = require 'view.theme'
local toolbox = require 'screens.play.toolbox'
local widgets = require 'view.widgets'

---The gesture 'choice': a card for each move. It stays until there is nothing left to choose.
---@class ChoiceDialog: Menu
---@overload fun(): ChoiceDialog
local ChoiceDialog = Class { __includes = Menu }

local CARD_WIDTH, CARD_HEIGHT, GAP, MARGIN, HEAD, FOOT = 250, 290, 18, 36, 104, 116

-- A key or a click that was meant for the board must not choose.
ChoiceDialog.deafSeconds = 0.25

---@param game Game
---@return Move[]
local function choicesIn(game)
  local play = game:currentPlay()
  return play and play.canInput and moves.choices(play) or {}
end

---@param count integer
---@return Box panel
---@return Box grid
---@return integer columns
---@return integer rows
local function arrange(count)
  local width, height = graphics.getDimensions()
  local rows = math.max(
    1,
    math.ceil(count / (layout.isTall() and 3 or math.max(4, math.ceil(math.sqrt(2 * count)))))
  )
  local columns = math.max(1, math.ceil(count / rows))
  -- Up to three cards leave those beside the board in view, which may bear on the choice.
  local room = columns <= 3 and math.min(width, height) or width
  local gridWidth = math.min(columns * (CARD_WIDTH + GAP) - GAP, room - 2 * MARGIN - 40)
  local cardHeight = CARD_HEIGHT * (theme.hasLargerText and 1.3 or 1)
  local gridHeight = math.min(rows * (cardHeight + GAP) - GAP, height - HEAD - FOOT - 32)
  local panel = layout.centered(math.max(gridWidth, 420) + 2 * MARGIN, gridHeight + HEAD + FOOT)
  return panel,
    layout.box((width - gridWidth) / 2, panel.y + HEAD, gridWidth, gridHeight),
    columns,
    rows
end

---@param box Box
---@param label Label
---@param isSelected boolean
local function drawCard(box, label, isSelected)
  widgets.fill(
    box,
    isSelected and theme.gold or theme.rim,
    16,
    isSelected and theme.hasHighContrast and 3 or 0
  )
  widgets.fill(box, isSelected and theme.button or theme.inset, 16, isSelected and -4 or -2)
  local x, width, unit = box.x + 14, box.width - 28, box.height / 10
  local titleY = box.y + unit * (label.image and 5.2 or label.help and 3 or 5)
  if label.image then
    images.icon(label.image, x + width / 2, box.y + unit * 2.5, math.min(unit * 3.6, width))
  end
  text.line(label.title or '', x, titleY, width, { size = 28, bold = true, color = theme.gold })
  if label.help then
    local room = layout.box(x, titleY + unit, width, box.y + unit * 9.5 - titleY - unit)
    text.paragraph(label.help, room, { size = 21 })
  end
end

---@param game Game
function ChoiceDialog:back(game)
  game:open('pause')
end

---Puts the selection on the card that the greedy bot would take.
---@param game Game
function ChoiceDialog:hint(game)
  local best = rating.best(assert(game:currentPlay()))
  for index, move in ipairs(choicesIn(game)) do
    if tables.same(move, best) then
      self:select(index)
    end
  end
end

---@param game Game
---@return MenuItem[]
function ChoiceDialog:items(game)
  local play, choices, items = assert(game:currentPlay()), choicesIn(game), {}
  local panel, grid, columns, rows = arrange(#choices)
  for index, move in ipairs(choices) do
    local label = toolbox.labelOf(play, registry.actions:get(move.action), move)
    items[index] = {
      box = layout.part(grid, index, columns, rows, GAP / rows),
      label = label.title,
      draw = function(item, isSelected)
        drawCard(item.box, label, isSelected)
      end,
      activate = function()
        game:close()
        play:perform(move.action, unpack(move))
      end,
    }
  end
  items[#items + 1] = {
    box = layout.box(panel.x + panel.width / 2 - 90, panel.y + panel.height - 88, 180, 56),
    label = tr('Pause'),
    activate = function()
      self:back(game)
    end,
  }
  return items
end

---@param dt number
---@param game Game
function ChoiceDialog:update(dt, game)
  if not choicesIn(game)[1] then
    game:close()
  elseif self.elapsed >= self.deafSeconds and keys.wasPressed('hint') then
    self:hint(game)
  elseif keys.wasPressed('pause') then
    self:back(game)
  else
    Menu.update(self, dt, game)
  end
end

---@param game Game
function ChoiceDialog:drawBackdrop(game)
  local choices = choicesIn(game)
  local action = choices[1] and registry.actions:get(choices[1].action)
  widgets.dialog(arrange(#choices), action and action.title or tr('Choose'))
end

return registry.screens:register('choice', ChoiceDialog)
