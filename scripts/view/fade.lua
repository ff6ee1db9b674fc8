-- The fade between screens. It is only a picture: the new screen takes input from the start.

local widgets = require 'view.widgets'

local fade = {}

local OUT_SECONDS, IN_SECONDS = 0.12, 0.22

---@type Screen?
local leaving
local elapsed = math.huge

---@param screen Screen The one that is going away.
---@param darkness number How dark it already is, from 0 to 1.
function fade.from(screen, darkness)
  leaving, elapsed = screen, darkness * OUT_SECONDS
end

---@param dt number
function fade.update(dt)
  elapsed = elapsed + dt
  if elapsed >= OUT_SECONDS then
    leaving = nil
  end
end

---The old screen, for as long as it should be drawn in place of the new one.
---@return Screen?
function fade.leavingScreen()
  return leaving
end

function fade.draw()
  local strength = leaving and elapsed / OUT_SECONDS or 1 - (elapsed - OUT_SECONDS) / IN_SECONDS
  if strength > 0 then
    widgets.veil(strength)
  end
end

return fade
