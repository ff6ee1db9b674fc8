-- The keys, by what they do. Menus and the board share them.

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

---@param action string One of the bindings, or else a key.
---@param orRepeated? boolean
---@return boolean
function keys.wasPressed(action, orRepeated)
  for _, key in ipairs(keys.bindings[action] or { action }) do
    if input.wasPressed(key, orRepeated) then
      return true
    end
  end
  return false
end

---@param less string
---@param more string
---@return integer
local function axis(less, more)
  return (keys.wasPressed(more, true) and 1 or 0) - (keys.wasPressed(less, true) and 1 or 0)
end

---The way that the arrows point in this update. A held key repeats.
---@return integer x From -1 to 1.
---@return integer y
function keys.direction()
  return axis('left', 'right'), axis('up', 'down')
end

return keys
