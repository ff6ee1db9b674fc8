-- The one clock of all ambient motion. While it stands still each frame is the same as the last,
-- and the host sleeps.

local clock = {}

local SECONDS_TO_DOZE = 3

local now, sinceActivity, isRunning = 0, 0, true

---@param dt number
---@param isPaused boolean
function clock.update(dt, isPaused)
  sinceActivity = window.hasFocus() and 0 or sinceActivity + dt
  isRunning = not isPaused and sinceActivity < SECONDS_TO_DOZE
  if isRunning then
    now = now + dt
  end
end

---Keeps the clock going a little longer in an unfocused window.
function clock.wake()
  sinceActivity = 0
end

---@return number seconds
function clock.now()
  return now
end

---@return boolean
function clock.isRunning()
  return isRunning
end

---Swings from 0 to 1 and back.
---@param period number In seconds.
---@param phase? number A share of the period.
---@return number
function clock.pulse(period, phase)
  return 0.5 - 0.5 * math.cos((now / period + (phase or 0)) * 2 * math.pi)
end

return clock
