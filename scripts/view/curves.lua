-- Easings for what is drawn straight from elapsed time. Each maps 0..1 to the share of the way.

local curves = {}

---@param value number
---@return number
function curves.clamp(value)
  return math.max(0, math.min(value, 1))
end

---Starts fast and slows to a stop.
---@param progress number
---@return number
function curves.slowing(progress)
  return 1 - (1 - curves.clamp(progress)) ^ 3
end

---Starts and stops gently.
---@param progress number
---@return number
function curves.smooth(progress)
  local share = curves.clamp(progress)
  return share * share * (3 - 2 * share)
end

---Goes a little too far and comes back.
---@param progress number
---@return number
function curves.overshoot(progress)
  local left = curves.clamp(progress) - 1
  return 1 + 2.7 * left ^ 3 + 1.7 * left ^ 2
end

return curves
