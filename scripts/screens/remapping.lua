local PagedMenu = require 'screens.paged'
local bindings = require 'saves.bindings'
local keys = require 'screens.keys'
local layout = require 'view.layout'
local prompts = require 'screens.prompts'
local registry = require 'registry'
local sounds = require 'view.sounds'
local text = require 'view.text'
local theme = require 'view.theme'
local widgets = require 'view.widgets'

---A line for each control, with a cell for each of its keys and for its button.
---@class ControlsScreen: PagedMenu
---@field awaited? { name: string, slot: BindingSlot, endsAt: number } The cell that takes the next press.
---@field news? { kind: string, name?: string, at: integer } Shown while that item stays selected.
---@overload fun(): ControlsScreen
local ControlsScreen = Class { __includes = PagedMenu, isWhole = true }

---@alias BindingCell { control: Control, slot: BindingSlot }

local GAP, HEAD, SECONDS_TO_PRESS = 6, 34, 5

local HEADINGS = { tr('Key'), tr('Other key'), tr('Gamepad') }

local NEWS = {
  swapped = tr.mark('“%s” had that one, so the two have swapped.'),
  refused = tr.mark("“%s” can't do without that one."),
  fixed = tr.mark('The D-pad and the left stick always move.'),
  reset = tr.mark('Every key and button is back as it was.'),
}

function ControlsScreen:init()
  PagedMenu.init(self)
  self.selected = input.isGamepadInUse() and #bindings.SLOTS or 1
end

---@return integer
local function linesPerPage()
  return layout.isTall() and 14 or 8
end

---@return integer
function ControlsScreen.columns()
  return #bindings.SLOTS
end

ControlsScreen.navigate = PagedMenu.navigateGrid

---@return BindingCell[]
---@return integer
function ControlsScreen:rows()
  local cells = {}
  for _, control in ipairs(registry.controls:inOrder()) do
    for _, slot in ipairs(bindings.SLOTS) do
      cells[#cells + 1] = { control = control, slot = slot }
    end
  end
  return cells, linesPerPage() * self.columns()
end

local function arrange()
  return PagedMenu.arrangeWhole(layout.isTall() and 64 or 34)
end

---@param index integer Of a cell on the page.
---@return Box cell
---@return Box line
local function boxesOf(index)
  local _, grid = arrange()
  local columns = #bindings.SLOTS
  local list = layout.box(grid.x, grid.y + HEAD, grid.width, grid.height - HEAD)
  local line = layout.part(list, math.ceil(index / columns), 1, linesPerPage(), GAP)
  local cells = layout.box(line.x + line.width * 0.4, line.y, line.width * 0.6, line.height)
  return layout.part(cells, (index - 1) % columns + 1, columns, 1, GAP), line
end

---@param kind string A key of `NEWS`.
---@param control? Control The one that it names.
function ControlsScreen:tell(kind, control)
  self.news = { kind = kind, name = control and control.name, at = self.selected }
end

---@param control Control
---@param slot BindingSlot
---@param value? string
function ControlsScreen:choose(control, slot, value)
  if bindings.isFixed(slot, control.name) or bindings.isFixed(slot, value) then
    sounds.play('error')
    return self:tell('fixed')
  end
  local victim, partner = bindings.choose(control, slot, value)
  sounds.play(victim and 'error' or 'select')
  if victim or partner then
    self:tell(victim and 'refused' or 'swapped', victim or partner)
  end
end

---@param cell BindingCell
---@param box Box
---@return MenuItem
function ControlsScreen:itemOf(cell, box)
  local name, slot = assert(cell.control.name), cell.slot
  local isFixed = bindings.isFixed(slot, name)
  return {
    box = box,
    label = prompts.inSlot(cell.control, slot) or prompts.NONE,
    activate = function()
      if isFixed then
        return self:tell('fixed')
      end
      self.news = nil
      self.awaited = { name = name, slot = slot, endsAt = self.elapsed + SECONDS_TO_PRESS }
    end,
    draw = function(item, isSelected)
      local isAwaited = isSelected and self.awaited ~= nil
      local color = isAwaited and theme.onGold or isFixed and theme.quiet or theme.gold
      widgets.row(box, isSelected)
      if isAwaited then
        widgets.fill(box, theme.gold, 14)
      end
      local words = isAwaited and math.ceil(self.awaited.endsAt - self.elapsed) or item.label
      local style = { size = 22, bold = true, color = color }
      local edge = theme.hasLargerText and 3 or 8
      text.line(words, box.x + edge, box.y + box.height / 2, box.width - 2 * edge, style)
    end,
  }
end

---@param game Game
---@return MenuItem[]
function ControlsScreen:items(game)
  local items, _, _, _, foot = {}, arrange()
  for index, cell in ipairs(self:rowsInView()) do
    items[index] = self:itemOf(cell, (boxesOf(index)))
  end
  local function reset()
    bindings.reset()
    self:tell('reset')
  end
  local buttons = {
    { label = tr('Back'), activate = game:action('close') },
    { label = tr('Reset all'), activate = reset, isDimmed = not bindings.areChanged() },
  }
  self:addButtons(items, buttons, foot, 440)
  return items
end

---Any press ends the wait. One on another device leaves the cell as it was, and so does Escape.
function ControlsScreen:awaitPress()
  local awaited, key, button = assert(self.awaited), input.getPressed()
  local control, value = registry.controls.entries[awaited.name], button
  if awaited.slot ~= 'button' then
    value = (key ~= 'escape' or awaited.name == 'back') and key or nil
  end
  if key or button or input.wasMousePressed() or self.elapsed >= awaited.endsAt then
    self.awaited = nil
  end
  if control and value then
    self:choose(control, awaited.slot, value)
  end
end

---@param dt number
---@param game Game
function ControlsScreen:update(dt, game)
  local cell = self:rowsInView()[self.selected]
  if self.awaited then
    self.elapsed = self.elapsed + dt
    self:awaitPress()
  elseif cell and keys.wasPressed('remove') then
    self:choose(cell.control, cell.slot, nil)
  else
    local page = self.page
    PagedMenu.update(self, dt, game)
    if self.news and (self.news.at ~= self.selected or page ~= self.page) then
      self.news = nil
    end
  end
end

---@return string
function ControlsScreen:note()
  local subject = self.awaited or self.news or {}
  local title = (registry.controls.entries[subject.name] or {}).title or ''
  if self.awaited and self.awaited.slot == 'button' then
    return tr('Press a button on the gamepad for “%s”, or wait to leave it as it is.', title)
  elseif self.awaited then
    return tr('Press a key for “%s”, or wait to leave it as it is.', title)
  elseif self.news then
    return tr(NEWS[self.news.kind], title)
  end
  return tr(
    '%s changes a key or a button. %s takes it off.',
    prompts.of('confirm'),
    prompts.of('remove')
  )
end

function ControlsScreen:drawBackdrop()
  local panel, grid, note = arrange()
  widgets.dialog(panel, tr('Controls'))
  for index, cell in ipairs(self:rowsInView()) do
    local box, line = boxesOf(index)
    if HEADINGS[index] then
      text.line(HEADINGS[index], box.x, grid.y + 14, box.width, { size = 20, color = theme.quiet })
    end
    if cell.slot == bindings.SLOTS[1] then
      local style = { size = 23, bold = true, align = 'left' }
      widgets.well(layout.box(line.x, line.y, box.x - line.x - GAP, line.height), theme.inset, 14)
      text.line(
        cell.control.title,
        line.x + 12,
        line.y + line.height / 2,
        box.x - line.x - 24,
        style
      )
    end
  end
  self:drawDotsOver(note)
  local color = (self.awaited or self.news) and theme.gold or theme.quiet
  text.paragraph(self:note(), note, { size = 20, color = color })
end

return registry.screens:register('controls', ControlsScreen)
