local PagedMenu = require 'screens.paged'
local curves = require 'view.curves'
local images = require 'view.images'
local layout = require 'view.layout'
local registry = require 'registry'
local settings = require 'saves.settings'
local sounds = require 'view.sounds'
local text = require 'view.text'
local theme = require 'view.theme'
local widgets = require 'view.widgets'
local wording = require 'engine.wording'

---@class SettingsDialog: PagedMenu
---@overload fun(): SettingsDialog
local SettingsDialog = Class { __includes = PagedMenu }

local ROW_WIDTH, ROW_HEIGHT, GAP, MARGIN = 556, 64, 7, 32
local PER_COLUMN, PER_PAGE = 7, 14
local SLIDER_WIDTH, SLIDER_STEPS = 230, 10

---@param item MenuItem
---@param isSelected boolean
---@param taken number The width that is not for words.
local function drawRow(item, isSelected, taken)
  local box = assert(item.box)
  local x, width = box.x + 22, box.width - taken
  widgets.row(box, isSelected)
  local titleY = theme.hasLargerText and 18 or 21
  local y = box.y + (item.detail and titleY or box.height / 2)
  text.line(item.label, x, y, width, { size = 25, bold = true, align = 'left' })
  local style = { size = 18, color = theme.quiet, align = 'left' }
  text.line(item.detail or '', x, box.y + 46, width, style)
end

---@param box Box
---@param setting Setting
---@return MenuItem
local function sliderItem(box, setting)
  local share = settings.get(setting.name)
  local step = math.floor(share * SLIDER_STEPS + 0.5)
  local left, middleY = box.x + box.width - SLIDER_WIDTH - 34, box.y + box.height / 2
  ---@param wanted integer From 0 to `SLIDER_STEPS`.
  local function setStep(wanted)
    if curves.clamp(wanted / SLIDER_STEPS) ~= share then
      settings.set(setting.name, curves.clamp(wanted / SLIDER_STEPS))
      sounds.play('select')
    end
  end
  return {
    detail = wording.sentences(
      step == 0 and tr.context('volume', 'Off') or tr('%d%%', share * 100 + 0.5),
      setting.help
    ),
    activate = function()
      setStep((step + 1) % (SLIDER_STEPS + 1))
    end,
    adjust = function(change)
      setStep(step + change)
    end,
    drag = function()
      local along = (input.getMousePosition() - left) / SLIDER_WIDTH
      -- A click on the label must not set the volume to 0.
      if along > -0.2 then
        setStep(math.floor(along * SLIDER_STEPS + 0.5))
      end
    end,
    draw = function(item, isSelected)
      drawRow(item, isSelected, SLIDER_WIDTH + 80)
      widgets.bar(left, middleY, SLIDER_WIDTH, share, theme.gold)
      widgets.fill(
        layout.box(left + SLIDER_WIDTH * share - 14, middleY - 14, 28, 28),
        theme.white,
        14
      )
    end,
  }
end

---@param box Box
---@param setting Setting
---@return MenuItem
local function switchItem(box, setting)
  local isOn = settings.get(setting.name)
  return {
    activate = function()
      settings.set(setting.name, not isOn)
    end,
    adjust = function(change)
      settings.set(setting.name, change > 0)
    end,
    draw = function(item, isSelected)
      drawRow(item, isSelected, 156)
      widgets.switch(box, isOn)
    end,
  }
end

---@param setting Setting
---@param value string|number
---@return string
local function labelOf(setting, value)
  return tostring(setting.label and setting.label(value) or tr(tostring(value)))
end

---@param box Box
---@param setting Setting
---@return MenuItem
local function choiceItem(box, setting)
  local value, choices = settings.get(setting.name), assert(setting.choices)
  local left, middleY = box.x + box.width - 222, box.y + box.height / 2
  ---@param change integer
  local function step(change)
    for index, choice in ipairs(choices) do
      if choice == value then
        settings.set(setting.name, choices[(index - 1 + change) % #choices + 1])
      end
    end
  end
  return {
    activate = function()
      step(
        input.wasMousePressed() and math.abs(input.getMousePosition() - left - 12) < 28 and -1 or 1
      )
    end,
    adjust = step,
    draw = function(item, isSelected)
      drawRow(item, isSelected, 256)
      text.line(
        labelOf(setting, value),
        left + 28,
        middleY,
        144,
        { size = 22, bold = true, color = theme.gold }
      )
      graphics.setColor(theme.quiet)
      images.draw(images.ARROW, left + 12, middleY, 22, 22, math.pi)
      images.draw(images.ARROW, left + 188, middleY, 22, 22)
    end,
  }
end

---@param box Box
---@param setting Setting
---@return MenuItem
local function screenItem(box, setting)
  return {
    activate = function(game)
      assert(game):open(assert(setting.screen))
    end,
    draw = function(item, isSelected)
      drawRow(item, isSelected, 90)
      graphics.setColor(theme.gold)
      images.draw(images.ARROW, box.x + box.width - 38, box.y + box.height / 2, 26, 26)
    end,
  }
end

function SettingsDialog:rows()
  return registry.settings:inOrder(), PER_PAGE
end

---On a wide screen the rows run down one column, and then down a second.
---@return Box panel
---@return integer perColumn
local function arrange()
  local count = math.min(#registry.settings.list, PER_PAGE)
  local columns = (layout.isTall() or count <= PER_COLUMN) and 1 or 2
  local rows, width = math.ceil(count / columns), columns * (ROW_WIDTH + 2 * GAP) - 2 * GAP
  return layout.centered(width + 2 * MARGIN, 196 + rows * (ROW_HEIGHT + GAP)), rows
end

---@param game Game
---@return MenuItem[]
function SettingsDialog:items(game)
  local items, panel, perColumn = {}, arrange()
  for index, setting in ipairs(self:rowsInView()) do
    local x = panel.x + MARGIN + math.floor((index - 1) / perColumn) * (ROW_WIDTH + 2 * GAP)
    local y = panel.y + 94 + (index - 1) % perColumn * (ROW_HEIGHT + GAP)
    local box = layout.box(x, y, ROW_WIDTH, ROW_HEIGHT)
    local make = setting.screen and screenItem
      or setting.choices and choiceItem
      or type(setting.default) == 'number' and sliderItem
      or switchItem
    local item = make(box, setting)
    item.box, item.label, item.detail = box, setting.title, item.detail or setting.help
    items[index] = item
  end
  local foot = layout.box(panel.x, panel.y + panel.height - 82, panel.width, 56)
  self:addButtons(items, { { label = tr('Back'), activate = game:action('close') } }, foot, 200)
  return items
end

function SettingsDialog:drawBackdrop()
  local panel = arrange()
  widgets.dialog(panel, tr('Settings'))
  self:drawDotsOver(layout.box(panel.x, panel.y + panel.height - 84, panel.width, 0))
end

return registry.screens:register('settings', SettingsDialog)
