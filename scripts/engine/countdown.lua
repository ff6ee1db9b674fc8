-- The clock of a level that has `seconds`.

local countdown = {}

countdown.RANGE = { least = 1, most = 36000 }

---A level's seconds, if it has a clock. A value out of range gets a warning, and starts none.
---@param level Level
---@return number?
function countdown.limitOf(level)
  local limit, range = level.seconds, countdown.RANGE
  return type(limit) == 'number' and limit >= range.least and limit <= range.most and limit or nil
end

---The seconds that are left, or nil if the game has no such clock.
---@param play PlayState
---@return number?
function countdown.left(play)
  local limit = type(play.stage) == 'table' and countdown.limitOf(play.stage)
  -- The time that has passed is kept, so that an edit to `seconds` counts at once.
  return limit and math.max(0, limit - (tonumber(play.__elapsed) or 0)) or nil
end

---Gives the player more time or, if it is negative, takes some.
---@param play PlayState
---@param seconds number
function countdown.add(play, seconds)
  local left = countdown.left(play)
  play.__elapsed = left and play.stage.seconds - math.max(0, left + seconds)
end

local HURRY_SECONDS = 10

---A gauge for any clock.
---@param left number
---@param whole number
---@return Gauge
function countdown.gauge(left, whole)
  local seconds = math.ceil(left)
  return {
    label = tr('Time'),
    value = tr.context('minutes and seconds', '%d:%02d', seconds / 60, seconds % 60),
    share = left / math.max(whole, 1),
    urgent = seconds <= HURRY_SECONDS,
    __seconds = left,
  }
end

return countdown
