-- The sky and the music that a mode chooses for its game, and the banner as they change.

local blame = require 'engine.checks.blame'
local captions = require 'view.captions'
local chapters = require 'engine.levels.chapters'
local expect = require 'engine.checks.expect'
local sounds = require 'view.sounds'
local tables = require 'engine.tables'

local modeScenery = {}

local WANTED = "a table, such as { music = 'zen' }"
local FIELDS = { sky = 'table', music = 'string', title = 'string', subtitle = 'string' }

---Checking a sky loads its pictures, which is too slow for each frame.
---@type Sky?
local checkedSky

---@type table<PlayState, string>
local titles = setmetatable({}, { __mode = 'k' })

---@param play? PlayState
---@return Scenery
function modeScenery.of(play)
  local choose = play and play.mode.scenery
  if not play or type(choose) ~= 'function' then
    return {}
  end
  local chosen = expect.fields(choose(play) or {}, choose, WANTED, FIELDS)
  if chosen.sky and not tables.same(chosen.sky, checkedSky) then
    local problem = chapters.skyProblem(chosen.sky)
    if problem then
      blame(choose, 'gave a bad sky: ' .. problem)
    end
    checkedSky = tables.copy(chosen.sky)
  end
  return chosen
end

---Shows the title, if it has changed since the last frame of this game.
---@param play? PlayState
function modeScenery.announce(play)
  if not play then
    return
  end
  local chosen, before = modeScenery.of(play), titles[play]
  titles[play] = chosen.title or ''
  if before and chosen.title and chosen.title ~= before and not captions.isBoardCovered then
    captions.banner(chosen.title, chosen.subtitle)
    sounds.play('levelup')
  end
end

return modeScenery
