-- In Timed mode, each gem of a match adds a second to the clock.

local events = require 'events'
local rules = require 'rules'

local SECONDS_PER_GEM = 1

-- This takes the place of the game's own, smaller bonus.
rules.secondsPerMatch = 0

events.on('wave', function(play, clearing)
  -- Other modes have no clock, and one that has run out stays out.
  if play.timer and play.timer > 0 then
    for _, match in ipairs(clearing.matches) do
      play.timer = play.timer + #match * SECONDS_PER_GEM
    end
  end
end)
