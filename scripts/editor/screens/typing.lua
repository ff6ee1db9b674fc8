local Menu = require 'screens.menu'
local clock = require 'view.clock'
local keys = require 'screens.keys'
local layout = require 'view.layout'
local legend = require 'engine.legend'
local parts = require 'editor.view.parts'
local registry = require 'registry'
local sounds = require 'view.sounds'
local text = require 'view.text'
local theme = require 'view.theme'
local widgets = require 'view.widgets'

---Asks for a line of text or a number, from the keyboard or from keys on the screen.
---@class TypingDialog: Menu
---@field letters string[]
---@field caret integer How many letters are before it.
---@field isUntouched boolean The first thing typed takes the place of all that is there.
---@field isNumber boolean
---@field isShifted? boolean
---@field most integer Letters.
---@field isCutShort? boolean The last thing typed did not all fit.
---@field method string Of the screen behind. It is called with the answer and `detail`.
---@field detail any
---@overload fun(title: string, value: string|number, method: string, detail?: any, most?: integer): TypingDialog
local TypingDialog = Class { __includes = Menu }

local WIDTH, HEIGHT, MOST_LETTERS, MOST_DIGITS, LARGEST_SIZE = 680, 560, 120, 9, 30

local LETTER_ROWS = { '1234567890', 'qwertyuiop', "asdfghjkl'", 'zxcvbnm,.!' }
local DIGIT_ROWS = { '123', '456', '789', '0' }

---@param title string In English, since a reload keeps it.
---@param value string|number
---@param method string
---@param detail? any
---@param most? integer
function TypingDialog:init(title, value, method, detail, most)
  Menu.init(self)
  self.title, self.method, self.detail = title, method, detail
  self.letters, self.isNumber = legend.characters(tostring(value)), type(value) == 'number'
  self.caret, self.isUntouched, self.isShifted = #self.letters, true, true
  self.most = most or self.isNumber and MOST_DIGITS or MOST_LETTERS
end

---Clears what was there at the start, if it still is.
---@return boolean
function TypingDialog:clearIfUntouched()
  local isUntouched = self.isUntouched
  if isUntouched then
    self.letters, self.caret, self.isUntouched = {}, 0, false
  end
  return isUntouched
end

---@param typed string
function TypingDialog:type(typed)
  for _, letter in ipairs(legend.characters(self.isNumber and typed:gsub('%D', '') or typed)) do
    self:clearIfUntouched()
    self.isCutShort = #self.letters >= self.most
    if not self.isCutShort then
      self.caret, self.isShifted = self.caret + 1, false
      table.insert(self.letters, self.caret, letter)
    end
  end
end

---The field is one line, so the clipboard's lines are joined.
function TypingDialog:paste()
  local pasted = input.__getClipboard():gsub('\239\187\191', ''):gsub('%s*%c[%s%c]*', '\n')
  self:type((pasted:gsub('^\n', ''):gsub('\n$', ''):gsub('\n', ' ')))
end

---@param place integer
function TypingDialog:erase(place)
  if not self:clearIfUntouched() and self.letters[place] then
    table.remove(self.letters, place)
    self.caret, self.isCutShort = place - 1, false
  end
end

---@param game Game
function TypingDialog:accept(game)
  self:type(input.__getComposition())
  local answer = table.concat(self.letters):match('^%s*(.-)%s*$')
  game:close()
  game.screen[self.method](
    game.screen,
    self.isNumber and (tonumber(answer) or 0) or answer,
    self.detail
  )
end

---@return Box
local function fieldBox()
  local panel = layout.centered(WIDTH, HEIGHT)
  return layout.box(panel.x + 30, panel.y + 96, WIDTH - 60, 58)
end

---@param game Game
---@return MenuItem[]
function TypingDialog:items(game)
  local field, items, columns = fieldBox(), {}, self.isNumber and 3 or 10
  local width = self.isNumber and 300 or field.width
  local pad = layout.box(field.x + (field.width - width) / 2, field.y + 74, width, 274)
  ---@param label string
  ---@param box Box
  ---@param activate fun()
  local function add(label, box, activate)
    items[#items + 1] = { box = box, label = label, activate = activate, draw = parts.button }
  end
  local rows = self.isNumber and 4 or 5
  for row, letters in ipairs(self.isNumber and DIGIT_ROWS or LETTER_ROWS) do
    for column, letter in ipairs(legend.characters(self.isShifted and letters:upper() or letters)) do
      add(letter, layout.part(pad, (row - 1) * columns + column, columns, rows, 6), function()
        self:type(letter)
      end)
    end
  end
  add(tr.context('key', 'Erase'), layout.part(pad, 3 * rows, 3, rows, 6), function()
    self:erase(self.caret)
  end)
  if not self.isNumber then
    add(tr.context('key', 'Space'), layout.part(pad, 3 * rows - 1, 3, rows, 6), function()
      self:type(' ')
    end)
    add(tr.context('key', 'Shift'), layout.part(pad, 3 * rows - 2, 3, rows, 6), function()
      self.isShifted = not self.isShifted
    end)
    items[#items].isOn = self.isShifted
  end
  local accept = function()
    self:accept(game)
  end
  local foot = {
    { label = tr('Cancel'), activate = game:action('close') },
    { label = tr('OK'), activate = accept },
  }
  for _, item in ipairs(Menu.alongFoot(foot, layout.centered(WIDTH, HEIGHT))) do
    items[#items + 1] = item
  end
  return items
end

---@param dt number
---@param game Game
function TypingDialog:update(dt, game)
  local items = self:layOut(game)
  self.elapsed, self.selected = self.elapsed + dt, #items
  -- AltGr arrives as Ctrl with Alt on some systems, and does type.
  local isShortcut = keys.isHeld('gui') or keys.isHeld('ctrl') and not keys.isHeld('alt')
  -- An input method's text may come in the same update as the key or the click after it.
  self:type(isShortcut and '' or input.getText())
  for _, item in ipairs(input.wasMousePressed() and items or {}) do
    if layout.isPointerIn(item.box) then
      sounds.play('click')
      return item.activate(game)
    end
  end
  local caret = input.wasPressed('left', true) and self.caret - 1
    or input.wasPressed('right', true) and self.caret + 1
    or input.wasPressed('home') and 0
    or (input.wasPressed('end') or input.wasMousePressed() and layout.isPointerIn(fieldBox()))
      and math.huge
  -- A control may have a key that types, so only the gamepad goes by controls here.
  local isOnGamepad = input.isGamepadInUse()
  if input.wasPressed('return') or isOnGamepad and keys.wasPressed('confirm') then
    self:accept(game)
  elseif input.wasPressed('escape') or isOnGamepad and keys.wasPressed('back') then
    game:close()
  elseif input.wasPressed('backspace', true) or input.wasPressed('delete', true) then
    self:erase(self.caret + (input.wasPressed('delete', true) and 1 or 0))
  elseif caret then
    self.caret, self.isUntouched = math.max(0, math.min(caret, #self.letters)), false
  elseif isShortcut and input.wasPressed('v') then
    self:paste()
  elseif isShortcut and input.wasPressed('a') then
    self.isUntouched = true
  end
end

---The line as it is shown, in three parts.
---@return string before
---@return string composition
---@return string after
function TypingDialog:line()
  local composition = input.__getComposition()
  if self.isUntouched and composition ~= '' then
    return '', composition, ''
  end
  local letters, caret = self.letters, self.caret
  return table.concat(letters, '', 1, caret), composition, table.concat(letters, '', caret + 1)
end

function TypingDialog:drawBackdrop()
  local before, composition, after = self:line()
  local field, words, size = fieldBox(), before .. composition .. after, LARGEST_SIZE
  widgets.dialog(layout.centered(WIDTH, HEIGHT), tr(assert(self.title)))
  widgets.fill(field, theme.night, 10)
  while size > 8 and text.font(size):getWidth(words) > field.width - 24 do
    size = size - 1
  end
  local font = text.font(size)
  local width, y = math.min(font:getWidth(words), field.width - 24), field.y + field.height / 2
  local x, foot = field.x + (field.width - width) / 2, field.y + field.height
  local start = x + math.min(font:getWidth(before), width)
  local caret = x + math.min(font:getWidth(before .. composition), width)
  if self.isUntouched and width > 0 and composition == '' then
    widgets.fill(layout.box(x, field.y + 10, width, field.height - 20), theme.rim, 2, 2)
  else
    graphics.setColor(theme.gold)
    graphics.rectangle('fill', start, foot - 10, caret - start, 2)
    graphics.setColor(theme.gold, 0.7 + 0.3 * clock.pulse(1))
    graphics.rectangle('fill', caret, field.y + 12, 2, field.height - 24)
  end
  text.line(words, x, y, width, { size = size })
  if self.isCutShort then
    local note =
      tr.plural('There is room for %d character.', 'There is room for %d characters.', self.most)
    text.line(note, field.x, field.y - 11, field.width, { size = 17, color = theme.gold })
  end
  input.__setCaret(start, foot)
end

return registry.screens:register('typing', TypingDialog)
