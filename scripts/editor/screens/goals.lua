local Menu = require 'screens.menu'
local areas = require 'editor.view.areas'
local arrows = require 'editor.screens.arrows'
local goals = require 'editor.model.goals'
local icons = require 'view.icons'
local layout = require 'view.layout'
local parts = require 'editor.view.parts'
local registry = require 'registry'
local text = require 'view.text'
local theme = require 'view.theme'
local tray = require 'editor.screens.tray'
local widgets = require 'view.widgets'

---The goals of the level in the editor, and those that it could have.
---@class GoalsDialog: Menu
---@field firstOffer integer
---@overload fun(): GoalsDialog
local GoalsDialog = Class { __includes = Menu, navigate = arrows.navigate, firstOffer = 1 }

local WIDTH, HEIGHT, ROW = 690, 690, 48

---@alias Offer { goal: LevelGoal, shown: ShownGoal }

---@type table<Sketch, Offer[]>
local offersOn = setmetatable({}, { __mode = 'k' })

---@param sketch Sketch
---@return Offer[]
local function offersOf(sketch)
  if not offersOn[sketch] then
    offersOn[sketch] = {}
    for index, goal in ipairs(goals.offers(sketch.level)) do
      offersOn[sketch][index] = { goal = goal, shown = goals.show(goal, sketch.level) }
    end
  end
  return offersOn[sketch]
end

---@param top number
---@param height number
---@return Box
local function strip(top, height)
  local panel = layout.centered(WIDTH, HEIGHT)
  return layout.box(panel.x + 30, panel.y + top, WIDTH - 60, height)
end

---@param number integer
---@return Box[] boxes For its picture, its words, its count between two steps, and its removal.
local function rowOf(number)
  return areas.cut(strip(98 + (number - 1) * ROW, ROW - 8), { 40, 0, 42, 90, 42, 92 })
end

---@param items MenuItem[]
---@param game Game
---@param number integer
local function addRow(items, game, number)
  local editor = game.screen --[[@as Editor]]
  local boxes = rowOf(number)
  local level = editor.draft.level
  local count = editor:sketch().goals[number].total or tonumber(level.goals[number].count) or 1
  ---@param step integer
  ---@return fun()
  local function stepping(step)
    return function()
      editor:setGoalCount(count + step * (count + step > 1000 and 500 or 1), number)
    end
  end
  local function remove()
    editor:change(goals.with(level, number))
  end
  for index, item in ipairs {
    { label = '−', activate = stepping(-1) },
    {
      label = text.number(count),
      activate = game:action('open', 'typing', tr.mark('How many'), count, 'setGoalCount', number),
    },
    { label = '+', activate = stepping(1) },
    { label = tr('Remove'), activate = remove },
  } do
    item.box, item.draw = boxes[index + 2], parts.button
    items[#items + 1] = item
  end
end

---@param editor Editor
---@param offer Offer
---@param box Box
---@return MenuItem
local function offerItem(editor, offer, box)
  local level, shown = editor.draft.level, offer.shown
  return {
    box = box,
    label = shown.words,
    help = shown.words,
    isDimmed = #level.goals >= goals.MOST or not shown.image,
    activate = function()
      editor:change(goals.with(level, #level.goals + 1, offer.goal))
    end,
    draw = function(item, isSelected)
      parts.face(item, isSelected)
      if shown.image then
        icons.draw(shown.image, box.x + box.width / 2, box.y + box.height / 2, 42)
      else
        parts.goal(shown, box)
      end
    end,
  }
end

---@param items MenuItem[]
---@param editor Editor
function GoalsDialog:addOffers(items, editor)
  local offers = offersOf(editor:sketch())
  tray.addItems(items, {
    room = strip(430, 124),
    columns = 10,
    rows = 2,
    gap = 6,
    count = #offers,
    shown = self.firstOffer,
    itemOf = function(number, box)
      return offerItem(editor, offers[number], box)
    end,
    turnTo = function(number)
      self.firstOffer = number
    end,
  })
end

---@param game Game
---@return MenuItem[]
function GoalsDialog:items(game)
  local editor = game.screen --[[@as Editor]]
  local done = { box = strip(HEIGHT - 84, 56), label = tr('Done'), activate = game:action('close') }
  local items = { done }
  self:addOffers(items, editor)
  for number = 1, math.min(#editor.draft.level.goals, goals.MOST) do
    addRow(items, game, number)
  end
  return items
end

---@param game Game
function GoalsDialog:drawBackdrop(game)
  local editor = game.screen --[[@as Editor]]
  local item = self:layOut(game)[self.selected]
  widgets.dialog(layout.centered(WIDTH, HEIGHT), tr('Goals'))
  for number = 1, math.min(#editor.draft.level.goals, goals.MOST) do
    local goal, picture, words = editor:sketch().goals[number], unpack(rowOf(number))
    if goal.image then
      icons.draw(goal.image, picture.x + 20, picture.y + 20, 38)
    end
    text.paragraph(
      goal.words,
      words,
      { size = 20, align = 'left', color = not goal.image and theme.urgent or nil }
    )
  end
  local heading = strip(408, 0)
  text.line(
    tr('Add a goal'),
    heading.x,
    heading.y,
    heading.width,
    { size = 22, bold = true, align = 'left' }
  )
  local help = item and item.help or tr('Paint ice, crates and the like, and their goals come too.')
  parts.note({ words = help }, strip(558, 44), item and item.help and theme.gold or theme.quiet)
end

return registry.screens:register('goals', GoalsDialog)
