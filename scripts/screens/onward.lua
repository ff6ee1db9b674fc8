-- Where a game on a level leads: to the next level or the map, by way of what a first win has earned.
-- A mod may have removed either of the screens on the way.

local MapScreen = require 'screens.map'
local chapters = require 'engine.levels.chapters'
local isFirstWin = require 'screens.firstwin'
local levels = require 'engine.levels'
local registry = require 'registry'

local onward = {}

---Goes on from the end of a chapter, or from a first win within one.
---@param game Game
---@param modeName string
---@param level integer
---@param startsIt boolean Otherwise the map opens on it.
function onward.arrive(game, modeName, level, startsIt)
  local screens = registry.screens.entries
  if not startsIt then
    game:showMap(modeName, level)
  elseif screens.step and screens[levels.mapOf(registry.modes:get(modeName))] == MapScreen then
    game:show('step', modeName, level)
  else
    game:offer(modeName, level)
  end
end

---@param play PlayState
---@param level integer Where the player is going.
---@return boolean
local function showsChapterEnd(play, level)
  -- After the closing scene, only the name of a next chapter is left to tell.
  local hasHadEnding = level == play.level and chapters.isEndedBy(play)
  return registry.screens.entries.chapterEnd ~= nil
    and isFirstWin(play)
    and chapters.isOnLastLevel(play)
    and not hasHadEnding
end

---Leaves a game that is over.
---@param game Game
---@param level integer
---@param startsIt boolean Otherwise the map opens on it.
function onward.go(game, level, startsIt)
  local play = assert(game:currentPlay())
  local modeName = play.mode.name --[[@as string]]
  if showsChapterEnd(play, level) then
    game:show('chapterEnd', modeName, play.level, level, startsIt)
  elseif startsIt and not isFirstWin(play) then
    game:offer(modeName, level)
  else
    onward.arrive(game, modeName, level, startsIt)
  end
end

return onward
