-- Runs of days that are won. They follow from the records alone, so a day that is won late mends one,
-- and a wrong clock breaks none for good.

local streaks = {}

---@param isWon table<integer, any> By day.
---@param day integer
---@return integer days The length of the run that this day is in.
local function runAt(isWon, day)
  local first, last = day, day
  while isWon[first - 1] do
    first = first - 1
  end
  while isWon[last + 1] do
    last = last + 1
  end
  return isWon[day] and last - first + 1 or 0
end

---The run that reaches today or, while today is still to be played, yesterday.
---@param isWon table<integer, any>
---@param today integer
---@return integer
function streaks.current(isWon, today)
  return runAt(isWon, isWon[today] and today or today - 1)
end

---@param isWon table<integer, any>
---@return integer
function streaks.longest(isWon)
  local longest = 0
  for day in pairs(isWon) do
    longest = isWon[day - 1] and longest or math.max(longest, runAt(isWon, day))
  end
  return longest
end

return streaks
