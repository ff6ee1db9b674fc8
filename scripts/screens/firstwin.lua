-- Notes a level's first win as the game ends. A moment later it is in the save, and looks like any other.

local events = require 'events'
local levels = require 'engine.levels'
local progress = require 'saves.progress'

---@type table<PlayState, boolean?>
local isFirstWin = setmetatable({}, { __mode = 'k' })

events.__onSeen('finish', function(play, result)
  if result == 'won' and not play.rewound and levels.listOf(play.mode) then
    isFirstWin[play] = not progress.wasWon(play)
  end
end)

---@param play PlayState
---@return boolean
return function(play)
  return isFirstWin[play] == true
end
