local Menu = require 'screens.menu'
local curves = require 'view.curves'
local layout = require 'view.layout'
local settings = require 'saves.settings'
local sounds = require 'view.sounds'
local text = require 'view.text'
local theme = require 'view.theme'
local widgets = require 'view.widgets'

---@class SettingsDialog: Menu
---@overload fun(): SettingsDialog
local SettingsDialog = Class { __includes = Menu }

local WIDTH, HEIGHT = 620, 560
local SLIDER_WIDTH, VOLUME_STEPS = 230, 10

local SWITCHES = {
  { name = 'hints', label = 'Hints', detail = 'Show a move after a few idle seconds' },
  { name = 'reducedMotion', label = 'Reduced motion', detail = 'No shake and no flash' },
  { name = 'fullscreen', label = 'Fullscreen', detail = 'Fill the whole display' },
}

---@param item MenuItem
---@param isSelected boolean
local function drawRow(item, isSelected)
  local box = item.box
  widgets.fill(box, isSelected and theme.gold or theme.inset, 14)
  widgets.fill(box, isSelected and theme.button or theme.inset, 14, -3)
  text.line(item.label, box.x + 22, box.y + 26, 240, { size = 25, bold = true, align = 'left' })
  local style = { size = 18, color = theme.quiet, align = 'left' }
  text.line(item.detail, box.x + 22, box.y + 54, 400, style)
end

---@param step integer From 0 to `VOLUME_STEPS`.
local function setVolume(step)
  local volume = curves.clamp(step / VOLUME_STEPS)
  if volume ~= settings.get('volume') then
    settings.set('volume', volume)
    sounds.play('select')
  end
end

---@param box Box
---@return MenuItem
local function volumeItem(box)
  local volume = settings.get('volume')
  local step = math.floor(volume * VOLUME_STEPS + 0.5)
  local left, middleY = box.x + box.width - SLIDER_WIDTH - 34, box.y + box.height / 2
  return {
    box = box,
    label = 'Volume',
    detail = step == 0 and 'Off' or ('%d%%'):format(volume * 100 + 0.5),
    activate = function()
      setVolume((step + 1) % (VOLUME_STEPS + 1))
    end,
    adjust = function(change)
      setVolume(step + change)
    end,
    drag = function()
      local share = (input.getMousePosition() - left) / SLIDER_WIDTH
      -- A click on the label is no wish for silence.
      if share > -0.2 then
        setVolume(math.floor(share * VOLUME_STEPS + 0.5))
      end
    end,
    draw = function(item, isSelected)
      drawRow(item, isSelected)
      widgets.bar(left, middleY, SLIDER_WIDTH, volume, theme.gold)
      graphics.setColor(theme.white)
      graphics.circle('fill', left + SLIDER_WIDTH * volume, middleY, 14)
    end,
  }
end

---@param box Box
---@param switch { name: string, label: string, detail: string }
---@return MenuItem
local function switchItem(box, switch)
  local isOn = settings.get(switch.name)
  local function flip()
    settings.set(switch.name, not isOn)
  end
  return {
    box = box,
    label = switch.label,
    detail = switch.detail,
    activate = flip,
    adjust = function(change)
      settings.set(switch.name, change > 0)
    end,
    draw = function(item, isSelected)
      drawRow(item, isSelected)
      local track = layout.box(box.x + box.width - 116, box.y + box.height / 2 - 20, 94, 40)
      widgets.fill(track, isOn and theme.gold or theme.night, 20)
      graphics.setColor(isOn and theme.onGold or theme.quiet)
      graphics.circle('fill', track.x + (isOn and 74 or 20), track.y + 20, 14)
      local style = { size = 18, bold = true, color = isOn and theme.onGold or theme.quiet }
      text.line(isOn and 'On' or 'Off', track.x + (isOn and 10 or 38), track.y + 20, 46, style)
    end,
  }
end

---@param game Game
---@return MenuItem[]
function SettingsDialog:items(game)
  local panel, rows = layout.centered(WIDTH, HEIGHT), #SWITCHES + 1
  local list = layout.box(panel.x + 32, panel.y + 100, WIDTH - 64, 348)
  local items = { volumeItem(layout.part(list, 1, 1, rows, 12)) }
  for index, switch in ipairs(SWITCHES) do
    items[index + 1] = switchItem(layout.part(list, index + 1, 1, rows, 12), switch)
  end
  items[#items + 1] = {
    box = layout.box(panel.x + WIDTH / 2 - 100, panel.y + HEIGHT - 88, 200, 56),
    label = 'Back',
    activate = game:action('closeDialog'),
  }
  return items
end

function SettingsDialog:drawBackdrop()
  widgets.dialog(layout.centered(WIDTH, HEIGHT), 'Settings')
end

return SettingsDialog
