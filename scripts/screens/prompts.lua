-- What to call a control in front of the player. It follows their device and their remapping, so ask
-- as you draw, and not as a script loads.

local bindings = require 'saves.bindings'
local keys = require 'screens.keys'

local prompts = {}

-- Translators: each is printed on a key. Keep it unless keyboards in your language say otherwise.
local KEY_LABELS = {
  ['return'] = tr.context('key', 'Enter'),
  space = tr.context('key', 'Space'),
  escape = tr.context('key', 'Escape'),
  tab = tr.context('key', 'Tab'),
  backspace = tr.context('key', 'Backspace'),
  delete = tr.context('key', 'Delete'),
  home = tr.context('key', 'Home'),
  ['end'] = tr.context('key', 'End'),
  pageup = tr.context('key', 'Page Up'),
  pagedown = tr.context('key', 'Page Down'),
  lshift = tr.context('key', 'Shift'),
  rshift = tr.context('key', 'Right Shift'),
  lctrl = tr.context('key', 'Ctrl'),
  rctrl = tr.context('key', 'Right Ctrl'),
  lalt = tr.context('key', 'Alt'),
  ralt = tr.context('key', 'Right Alt'),
  lgui = tr.context('key', 'Super'),
  rgui = tr.context('key', 'Right Super'),
  up = tr.context('key', 'Up'),
  down = tr.context('key', 'Down'),
  left = tr.context('key', 'Left'),
  right = tr.context('key', 'Right'),
}

prompts.NONE = '—'

---@param key string
---@return string
local function labelOf(key)
  return KEY_LABELS[key] or key:upper()
end

---Private.
---@param control Control
---@param slot BindingSlot
---@return string?
function prompts.inSlot(control, slot)
  local value = bindings.of(control, slot) --[[@as any]]
  if bindings.isFixed(slot, value) then
    return tr('D-pad')
  end
  return value and (slot == 'button' and input.getButtonLabel or labelOf)(value)
end

---@param name string A control, or else a key.
---@return string?
local function find(name)
  local control = keys.controlNamed(name)
  if input.isGamepadInUse() then
    return control and prompts.inSlot(control, 'button')
  elseif control then
    return prompts.inSlot(control, 'key') or prompts.inSlot(control, 'otherKey')
  end
  return not bindings.isReserved(name) and labelOf(name) or nil
end

---Whether a control has a key or a button on the device in use.
---@param name? string
---@return boolean
function prompts.exists(name)
  return name ~= nil and find(name) ~= nil
end

---Such as 'Enter', or 'A' on a gamepad.
---@param name string A control, or else a key.
---@return string
function prompts.of(name)
  return find(name) or prompts.NONE
end

---For the corner of a button. A gamepad walks to one that it can't press at once.
---@param name? string
---@return string?
function prompts.onButton(name)
  return name and find(name) or input.isGamepadInUse() and find('nextButton') or nil
end

---The same, for a button whose key goes without saying.
---@param name? string
---@return string?
function prompts.onGamepad(name)
  return input.isGamepadInUse() and prompts.onButton(name) or nil
end

---Private.
---@return string
function prompts.howToSkip()
  return input.isGamepadInUse() and tr('Press %s to skip.', prompts.of('confirm'))
    or tr('Click or press %s to skip.', prompts.of('confirm'))
end

---Private.
---@return string
function prompts.howToMove()
  if input.isGamepadInUse() then
    return tr('The D-pad or the left stick moves.')
  end
  local labels, areOwn = {}, true
  for index, name in ipairs { 'up', 'left', 'down', 'right' } do
    local control = assert(keys.controlNamed(name))
    labels[index] = prompts.of(name)
    areOwn = areOwn and bindings.of(control, 'key') == name
    areOwn = areOwn and bindings.of(control, 'otherKey') == control.otherKey
  end
  -- Translators: the four keys for up, left, down and right.
  return areOwn and tr('Arrows or WASD move.') or tr('%s, %s, %s and %s move.', unpack(labels))
end

return prompts
