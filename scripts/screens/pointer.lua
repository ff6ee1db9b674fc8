-- Tells a player's use of the mouse from a mouse that merely lies over the window.

local pointer = {}

local lastX, lastY
local isHovering = false

---Call once in each update.
function pointer.update()
  isHovering = false
  if input.wasMouseMoved() then
    -- A window that opens under a resting mouse reports moves, which must not take the selection.
    local x, y = input.getMousePosition()
    isHovering = lastX ~= nil and (x ~= lastX or y ~= lastY)
    lastX, lastY = x, y
  end
end

---True if the player has just moved the mouse or pressed its button.
---@return boolean
function pointer.isActive()
  return isHovering or input.wasMousePressed()
end

return pointer
