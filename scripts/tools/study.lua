-- Takes one move apart for the workbench, in a copy of the game that nobody plays. Private.

local Opening = require 'screens.play.opening'
local PlayState = require 'playstate'
local Tile = require 'tile'
local events = require 'events'
local layout = require 'view.layout'
local theme = require 'view.theme'

local study = {}

-- Longer than any effect lasts.
local EFFECT_SECONDS = 30

---@class StudiedGroup
---@field words string
---@field color Color
---@field points? number
---@field boxes number[][] Of its cells on the screen: the middle, and the side.

---@class StudiedWave
---@field groups StudiedGroup[]
---@field others number[][] The boxes of the tiles that stay.
---@field specials string[]
---@field points? number Nil for one that does not score.
---@field multiplier? number

---@param group Tile[]
---@param isMatch boolean
---@return string words
---@return Color
local function describe(group, isMatch)
  local color = isMatch and group[1].color or nil
  for _, tile in ipairs(group) do
    color = tile.color == color and color or nil
  end
  local name = Tile.COLOR_NAMES[color] or isMatch and 'matched' or 'hit'
  return ('%d %s'):format(#group, name), theme.gems[color] or theme.white
end

---@param clearing Clearing
---@param worth table<Tile, number> What `pointsFor` gave.
---@param multiplier? number
---@return StudiedWave
local function waveOf(clearing, worth, multiplier)
  local wave = { groups = {}, others = {}, specials = {}, multiplier = multiplier }
  local board, isLit = clearing.board, {}
  local _, _, side = layout.placeBoard(board)
  ---@param tile Tile
  ---@return number[]
  local function boxOf(tile)
    local x, y = layout.cellCenter(board, tile.gridX, tile.gridY)
    return { x, y, side }
  end
  for number, tiles in ipairs(clearing.groups) do
    local group = { boxes = {}, points = 0 }
    for index, tile in ipairs(tiles) do
      group.boxes[index], group.points, isLit[tile] =
        boxOf(tile), group.points + (worth[tile] or 0), true
    end
    if tiles[1] then
      group.words, group.color = describe(tiles, number <= #clearing.matches)
      table.insert(wave.groups, group)
    end
  end
  for _, tile in ipairs(board:tilesIn()) do
    wave.others[#wave.others + 1] = not isLit[tile] and boxOf(tile) or nil
  end
  for _, blast in ipairs(clearing.blasts) do
    local x, y = blast.origin.gridX, blast.origin.gridY
    table.insert(wave.specials, ('%s fires at %d,%d'):format(blast.name, x, y))
  end
  for _, made in ipairs(clearing.made) do
    local x, y = made.tile.gridX, made.tile.gridY
    table.insert(wave.specials, ('makes %s at %d,%d'):format(made.variety, x, y))
  end
  for _, tile in ipairs(clearing.released) do
    table.insert(wave.specials, 'leaves ' .. tostring(tile))
  end
  return wave
end

---Starts to note the waves of the game on screen.
---@param game Game
---@param onWave fun(wave: StudiedWave, draw: fun()) While its tiles are still on the board.
---@param onLook fun() As the game looks for the next wave.
function study.begin(game, onWave, onLook)
  local screen = game.screen --[[@as PlayScreen]]
  local play, worth, total, multiplier = screen.play, {}, nil, nil
  screen.opening, game.dialogs = Opening(), {}
  layout.fitWindow()

  -- A mod may score in any way, so the multiplier is measured and not worked out.
  local class = PlayState --[[@as table]]
  local calculateMatches, scoreMatches, pointsFor =
    class.calculateMatches, class.scoreMatches, class.pointsFor
  function class.pointsFor(self, tile, ...)
    local points = pointsFor(self, tile, ...)
    if self == play and total and type(points) == 'number' then
      worth[tile], total = points, total + points
    end
    return points
  end
  function class.scoreMatches(self, ...)
    if self ~= play then
      return scoreMatches(self, ...)
    end
    local before = play.score
    worth, total = {}, 0
    local points = scoreMatches(self, ...)
    multiplier, total = total ~= 0 and (play.score - before) / total or nil, nil
    return points
  end
  function class.calculateMatches(self, ...)
    if self == play then
      onLook()
    end
    return calculateMatches(self, ...)
  end

  local function draw()
    game:updateView(EFFECT_SECONDS)
    screen.shownScore = nil
    game:draw()
  end
  -- These go first, before the view starts the wave's effects.
  table.insert(events.__listenersOf('wave'), 1, function(self, clearing, points)
    if self == play then
      local wave = waveOf(clearing, worth, multiplier)
      wave.points, multiplier = points, nil
      onWave(wave, draw)
    end
  end)
  table.insert(events.__listenersOf('settle'), 1, function(self, _, clearing)
    if self == play then
      onWave(waveOf(clearing, {}), draw)
    end
  end)
end

return study
