-- Hints, lessons and the finale ask what a blast would take, and a mod's blast may do more than look.
-- Private.

local Catalog = require 'engine.catalog'
local isUnedited = require 'engine.checks.isunedited'
local tables = require 'engine.tables'

local lookahead = {}

---Calls `look`, and puts back the random numbers and the fields of a game, its board, cells and tiles.
---@param play PlayState
---@param look fun(play: PlayState): ...
---@return any, any answers The first two of `look`.
function lookahead.run(play, look)
  local board, kept, random = play.board, {}, math.getRandomState()
  ---@param object table
  local function keep(object)
    kept[object] = tables.fieldsOf(object)
  end
  keep(play)
  keep(board)
  for y = 1, board.rows do
    keep(board.tiles[y])
    for x = 1, board.columns do
      keep(board.cells[y][x])
      keep(board.tiles[y][x] or {})
    end
  end
  local first, second = look(play)
  for object, fields in pairs(kept) do
    for key in pairs(object) do
      rawset(object, key, fields[key])
    end
    for key, value in pairs(fields) do
      rawset(object, key, value)
    end
  end
  math.setRandomState(random)
  return first, second
end

---What a wave would score as the first of a move.
---@param play PlayState
---@param clearing Clearing
---@return number
function lookahead.pointsOf(play, clearing)
  -- Between calls, a copy of a game does not show its own methods.
  if
    getmetatable(play).scoreMatches
    and isUnedited(play.scoreMatches)
    and isUnedited(play.pointsFor)
  then
    local tally = { wave = 1, score = 0, pointsFor = play.pointsFor }
    return play.scoreMatches(tally --[[@as PlayState]], clearing.groups)
  end
  -- A mod's scoring may change the game, its board and its tiles, so it is given copies of those.
  local standIn, groups = unpack(live.__clone({ play, clearing.groups }, Catalog.isEntry))
  local random, points = math.getRandomState(), 0
  standIn.wave = 1
  live.__apart(function()
    -- If it has a fault, that is for the real move to show.
    points = pcall(standIn.scoreMatches, standIn, groups) and standIn.score - play.score or 0
  end, function()
    math.setRandomState(random)
  end)
  return points
end

return lookahead
