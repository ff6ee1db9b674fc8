-- The keys and the gamepad's buttons, by what they do. Menus and the board share them.

local bindings = require 'saves.bindings'
local registry = require 'registry'
local rules = require 'rules'

require 'screens.defaultkeys'

local keys = {}

---@param name string A control, or else a modifier such as 'shift'.
---@return boolean
function keys.isHeld(name)
  local control = registry.controls.entries[name]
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

---@param name string A control, or else a key.
---@param orRepeated? boolean
---@return boolean
function keys.wasPressed(name, orRepeated)
  local control, pressed = registry.controls.entries[name], nil
  if control then
    pressed = bindings.pressed(control, orRepeated)
  elseif input.wasPressed(name, orRepeated) and not bindings.isReserved(name) then
    pressed = name
  end
  -- A shortcut such as Ctrl+S was meant for the editor beside the game.
  return pressed ~= nil
    and (#pressed > 1 or not (keys.isHeld('ctrl') or keys.isHeld('gui') or keys.isHeld('alt')))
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
