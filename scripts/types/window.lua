---@meta

---The window. Where there is none, it counts as 1280 by 720 and focused.
---@class window
window = {}

---In pixels.
---@return number width
---@return number height
function window.getSize() end

---@return boolean
function window.hasFocus() end

---@param fullscreen boolean
function window.setFullscreen(fullscreen) end

---Saves and quits after this frame.
function window.close() end
