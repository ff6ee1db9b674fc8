-- Days are counted from 1 January 1970, which is day 1. Only `today` looks at the clock.

local dates = {}

local SECONDS_IN_A_DAY = 24 * 60 * 60

-- The last of the year 2999. Windows has no dates much beyond it.
dates.LAST_DAY = 376200

---Each in full, and for short.
local MONTHS = {
  { tr('January'), tr.context('short month', 'Jan') },
  { tr('February'), tr.context('short month', 'Feb') },
  { tr('March'), tr.context('short month', 'Mar') },
  { tr('April'), tr.context('short month', 'Apr') },
  { tr('May'), tr.context('short month', 'May') },
  { tr('June'), tr.context('short month', 'Jun') },
  { tr('July'), tr.context('short month', 'Jul') },
  { tr('August'), tr.context('short month', 'Aug') },
  { tr('September'), tr.context('short month', 'Sep') },
  { tr('October'), tr.context('short month', 'Oct') },
  { tr('November'), tr.context('short month', 'Nov') },
  { tr('December'), tr.context('short month', 'Dec') },
}

---@param day integer
---@return { year: integer, month: integer, day: integer, wday: integer }
function dates.partsOf(day)
  return os.date('!*t', (day - 1) * SECONDS_IN_A_DAY) --[[@as any]]
end

---A month may be below 1 or over 12, and is then one of another year.
---@param year integer
---@param month integer
---@param dayOfMonth integer
---@return integer day
function dates.dayOf(year, month, dayOfMonth)
  -- In years that start in March, the leap day comes last.
  year, month = year + math.floor((month - 3) / 12), (month - 3) % 12
  local leapDays = math.floor(year / 4) - math.floor(year / 100) + math.floor(year / 400)
  return 365 * year + leapDays + math.floor((153 * month + 2) / 5) + dayOfMonth - 719468
end

---The player's own, by their time zone.
---@return integer day
function dates.today()
  local now = os.date('*t') --[[@as any]]
  return math.max(1, math.min(dates.dayOf(now.year, now.month, now.day), dates.LAST_DAY))
end

---Such as '2027-03-14'.
---@param day integer
---@return string?
function dates.nameOf(day)
  local date = day >= 1 and day <= dates.LAST_DAY and dates.partsOf(day)
  return date and ('%04d-%02d-%02d'):format(date.year, date.month, date.day) or nil
end

---@param name string
---@return integer? day Nil for what is no date, such as 30 February.
function dates.dayNamed(name)
  local year, month, dayOfMonth = name:match('^(%d%d%d%d)-(%d%d)-(%d%d)$')
  local day = year and dates.dayOf(year + 0, month + 0, dayOfMonth + 0)
  return day and dates.nameOf(day) == name and day or nil
end

---Such as 'March 2027'.
---@param day integer
---@return string
function dates.monthInWords(day)
  local date = dates.partsOf(day)
  return tr.context('month and year', '%s %d', MONTHS[date.month][1], date.year)
end

---Such as '14 March 2027'.
---@param day integer
---@return string
function dates.inWords(day)
  local date = dates.partsOf(day)
  return tr.context('day, month and year', '%d %s %d', date.day, MONTHS[date.month][1], date.year)
end

---Such as '14 Mar 2027', in the player's time zone.
---@param time integer As `os.time` gives it.
---@return string
function dates.inShort(time)
  local date = os.date('*t', time) --[[@as any]]
  return tr.context(
    'day, short month and year',
    '%d %s %d',
    date.day,
    MONTHS[date.month][2],
    date.year
  )
end

return dates
