local testing = require 'tools.testing'

---Clears four red gems, with no time passing.
---@param mode string
---@param seconds? number On the clock before.
---@return number? seconds On the clock after.
local function clockAfterMatch(mode, seconds)
  local play = testing.play({ 'RRRR', 'GBYO', 'YOGB' }, mode)
  play.timer = seconds
  play:calculateMatches()
  return play.timer
end

testing.case('a match of four adds four seconds', function()
  testing.equal(clockAfterMatch('timed', 10), 14)
end)

testing.case('a clock that has run out stays out, and Zen gets none', function()
  testing.equal(clockAfterMatch('timed', 0), 0)
  testing.equal(clockAfterMatch('zen'), nil)
end)
