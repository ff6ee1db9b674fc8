-- Turns the events of a game into effects.

local Tile = require 'tile'
local blasts = require 'view.blasts'
local captions = require 'view.captions'
local clock = require 'view.clock'
local cues = require 'view.cues'
local curves = require 'view.curves'
local effects = require 'view.effects'
local events = require 'events'
local expect = require 'engine.checks.expect'
local finale = require 'view.finale'
local heldFigures = require 'view.heldfigures'
local layout = require 'view.layout'
local looks = require 'view.looks'
local marks = require 'view.marks'
local modes = require 'engine.checks.modes'
local moves = require 'engine.search.moves'
local registry = require 'registry'
local rules = require 'rules'
local theme = require 'view.theme'
local timing = require 'engine.clearing.timing'
local waves = require 'view.waves'

local reactions = {}

local SIZE = Tile.SIZE

---By rank. Without `rules.spectacle`, that is the wave of the cascade.
-- Translators: This and the next five cheer ever better moves.
reactions.callOuts = {
  false,
  tr('Nice!'),
  tr('Lovely!'),
  tr('Brilliant!'),
  tr('Dazzling!'),
  tr('Stellar!'),
  tr('Cosmic!'),
}

-- How many tiles one move must take for each rank.
local TILES_FOR_RANK = { 0, 9, 15, 23, 33, 46, 62 }

---The game whose opponent has moved since its last rest.
---@type PlayState?
local answered

-- Of the move in progress.
local tilesTaken, rankCalled = 0, 1

---@param play PlayState
---@param clearing Clearing
---@param delay number
local function callOut(play, clearing, delay)
  local rank = rules.spectacle and rankCalled or math.min(play.wave, #reactions.callOuts)
  tilesTaken = tilesTaken + #clearing.removed + #clearing.chipped
  while rules.spectacle and tilesTaken >= (TILES_FOR_RANK[rank + 1] or math.huge) do
    rank = rank + 1
  end
  if
    reactions.callOuts[rank]
    and play ~= answered
    and (rank > rankCalled or not rules.spectacle)
  then
    cues.after(delay, function()
      captions.callOut(reactions.callOuts[rank], 32 + 6 * rank)
    end)
  end
  rankCalled = rank
end

---One figure for the wave, since only the rules know how its points divide among the groups.
---@param play PlayState
---@param clearing Clearing
---@param points number
---@param delay number
local function showPoints(play, clearing, points, delay)
  local group, hits = clearing.matches[1] or clearing.removed, timing.of(clearing).hits
  local column, row = 0, 0
  for _, tile in ipairs(group) do
    column, row = column + tile.gridX / #group, row + tile.gridY / #group
  end
  cues.after(delay, function()
    captions.points(points, play.board, column, row, theme.colorOf(group[1]))
  end)
  for _, tile in ipairs(delay > 0 and clearing.removed or {}) do
    heldFigures.holdBack(heldFigures.of(play, 'score'), points / #clearing.removed, hits[tile] or 0)
  end
end

---@param play PlayState
---@param clearing Clearing
local function gatherForGoals(play, clearing)
  local level, timeline = modes.describePlay(play).level, timing.of(clearing)
  for _, goal in ipairs(level and level.goals or {}) do
    local gathers = registry.goals:get(goal.type).gathers
    if level and type(gathers) == 'function' then
      local tiles = expect.tiles(gathers(goal, play, clearing), gathers)
      heldFigures.gather(play, level, goal, tiles, timeline.hits)
    else
      heldFigures.holdBack(heldFigures.of(play, goal), math.huge, timeline.seconds)
    end
  end
end

---@param play PlayState
---@param clearing Clearing
---@param points number
local function onWave(play, clearing, points)
  -- The words come as the last blast fades.
  local delay = rules.spectacle and 0.8 * timing.of(clearing).seconds or 0
  waves.show(clearing)
  if points ~= 0 and (clearing.matches[1] or clearing.removed)[1] then
    showPoints(play, clearing, points, delay)
  end
  callOut(play, clearing, delay)
  if rules.spectacle then
    gatherForGoals(play, clearing)
  end
end

---Points out the tiles that the opponent is about to move.
---@param play PlayState
---@param move Move
local function onOpponent(play, move)
  answered = play
  clock.wake()
  for _, tile in ipairs(moves.areaOf(play, move)) do
    local x, y = layout.middleOf(tile)
    effects.add('pieces', 0.7, function(progress)
      graphics.setColor(theme.urgent, curves.clamp((1 - progress) * 5))
      graphics.setLineWidth(2.2)
      graphics.circle('line', x, y, SIZE * (1.1 - 0.58 * curves.slowing(progress * 2)))
    end)
  end
end

---@param play PlayState
---@param name string
---@param place Place
local function onFeature(play, name, place)
  if looks.whenItActs[name] then
    looks.whenItActs[name](place, play.board)
  end
end

---The cell of the cursor flashes, since no move can be made there.
---@param play PlayState
local function onRefuse(play)
  local x, y = play.boardHighlightX + 1, play.boardHighlightY + 1
  clock.wake()
  effects.add('pieces', 0.35, function(progress)
    graphics.setColor(theme.urgent, curves.clamp((1 - progress) * 2))
    graphics.setLineWidth(2.2)
    marks.outline(play.board, x, y)
  end)
end

---@param play PlayState
---@param result string
local function onFinish(play, result)
  tilesTaken, rankCalled = 0, 1
  if result == 'won' and not finale.isDue(play) then
    blasts.fireworks(play.board)
    captions.callOut(modes.describeResult(play).cheer or tr('Well done!'))
  end
end

events.__onSeen('wave', onWave)
events.__onSeen('settle', function(_, _, clearing)
  waves.show(clearing)
end)
events.__onSeen('finish', onFinish)
events.__onSeen('opponent', onOpponent)
events.__onSeen('feature', onFeature)
events.__onSeen('refuse', onRefuse)
events.__onSeen('rest', function()
  answered, tilesTaken, rankCalled = nil, 0, 1
end)
events.__onSeen('select', clock.wake)
events.__onSeen('swap', clock.wake)
events.__onSeen('shuffle', function()
  captions.callOut(tr('Shuffle!'))
end)
events.__onSeen('levelUp', function(play)
  captions.banner(tr('Level %s', tostring(play.level)), tr('Goal reached!'), 1.3)
end)

return reactions
