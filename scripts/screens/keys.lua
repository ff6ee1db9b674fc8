-- The keys, by what they do. Menus and the board share them.

local rules = require 'rules'

local keys = {}

---@type table<string, string[]>
keys.bindings = {
  left = { 'left', 'a' },
  right = { 'right', 'd' },
  up = { 'up', 'w' },
  down = { 'down', 's' },
  confirm = { 'return', 'space' },
  back = { 'escape' },
  hint = { 'h' },
  nextButton = { 'tab' },
}

-- The letters of these go by their places, so they lie together on any keyboard.
local IS_DIRECTION = { left = true, right = true, up = true, down = true }

---@param modifier string Such as 'shift'.
---@return boolean
function keys.isHeld(modifier)
  return input.isDown('l' .. modifier) or input.isDown('r' .. modifier)
end

---@param action string One of the bindings, or else a key.
---@param orRepeated? boolean
---@return boolean
function keys.wasPressed(action, orRepeated)
  local wasPressed = IS_DIRECTION[action] and input.wasPressedAt or input.wasPressed
  for _, key in ipairs(keys.bindings[action] or { action }) do
    if wasPressed(key, orRepeated) then
      -- A shortcut such as Ctrl+S was meant for the editor beside the game.
      return #key > 1 or not (keys.isHeld('ctrl') or keys.isHeld('gui') or keys.isHeld('alt'))
    end
  end
  return false
end

---@param less string
---@param more string
---@return integer
local function axis(less, more)
  -- With Shift an arrow makes a move, and holding it must not make another.
  local repeats = not (rules.assists and keys.isHeld('shift'))
  return (keys.wasPressed(more, repeats) and 1 or 0) - (keys.wasPressed(less, repeats) and 1 or 0)
end

---The way that the arrows point in this update. A held key repeats.
---@return integer x From -1 to 1.
---@return integer y
function keys.direction()
  return axis('left', 'right'), axis('up', 'down')
end

return keys
