-- The keys and the gamepad's buttons, by what they do. Menus and the board share them.

local bindings = require 'saves.bindings'
local registry = require 'registry'
local rules = require 'rules'
local tables = require 'engine.tables'

require 'screens.defaultkeys'

local keys = {}

local BUILT_IN = tables.fieldsOf(registry.controls.entries)
local SHORTCUT_KEYS = { 'lctrl', 'rctrl', 'lgui', 'rgui', 'lalt', 'ralt' }

---The game still asks for a control of its own that a mod has removed. That one has no keys. Private.
---@param name string
---@return Control?
function keys.controlNamed(name)
  return registry.controls.entries[name] or BUILT_IN[name] and { title = name }
end

---A screen's own key, unless the player has given it to a control there. Private.
---@param name? string A key. A control comes back as it is.
---@param where 'board'|'menus'
---@return string?
function keys.unlessTaken(name, where)
  local isTaken = name and not keys.controlNamed(name) and bindings.isReserved(name, where)
  return not isTaken and name or nil
end

---A shortcut such as Ctrl+S was meant for the editor beside the game, unless the player plays with Ctrl.
---@return boolean
local function isShortcut()
  for _, key in ipairs(SHORTCUT_KEYS) do
    if input.isDown(key) and not bindings.isReserved(key, 'board') then
      return true
    end
  end
  return false
end

---@param name string A control, or else a modifier such as 'shift'.
---@return boolean
function keys.isHeld(name)
  local control = keys.controlNamed(name)
  if not control then
    return input.isDown('l' .. name) or input.isDown('r' .. name)
  end
  for _, slot in ipairs(bindings.SLOTS) do
    local value = bindings.of(control, slot) --[[@as any]]
    if value and (slot == 'button' and input.isButtonDown or input.isDown)(value) then
      return true
    end
  end
  return false
end

---@param name? string A control, or else a key.
---@param orRepeated? boolean
---@return boolean
function keys.wasPressed(name, orRepeated)
  local control, pressed = name and keys.controlNamed(name), nil
  if control then
    pressed = bindings.pressed(control, orRepeated)
  elseif name and input.wasPressed(name, orRepeated) and not bindings.isReserved(name) then
    pressed = name
  end
  return pressed ~= nil and (#pressed > 1 or not isShortcut())
end

---Which of two opposite controls was pressed.
---@param less string
---@param more string
---@param orRepeated? boolean
---@return integer step From -1 to 1.
function keys.step(less, more, orRepeated)
  return keys.wasPressed(more, orRepeated) and 1 or keys.wasPressed(less, orRepeated) and -1 or 0
end

---The way that the arrows, the D-pad or the stick point in this update. A held one repeats.
---@return integer x From -1 to 1.
---@return integer y
function keys.direction()
  -- With Shift an arrow makes a move, and holding it must not make another.
  local repeats = not (rules.assists and keys.isHeld('push'))
  return keys.step('left', 'right', repeats), keys.step('up', 'down', repeats)
end

return keys
