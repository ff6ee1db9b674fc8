-- Makes the level of each day of a year, and prints the seconds of CPU that each took.

local dates = require 'content.daily.dates'
local levels = require 'engine.levels'
local registry = require 'registry'

local seen = {}
for day = dates.dayNamed('2027-01-01'), dates.dayNamed('2027-12-31') do
  local started = os.clock()
  local level = levels.numbered(day, registry.modes:get('daily'))
  print(os.clock() - started)
  local board = table.concat(level.layout, ' ') .. level.goals[1].type
  assert(not seen[board], level.name .. ' is like an earlier day')
  seen[board] = true
end
