-- The simple match-3 game of the web: flat squares, no specials, and 10 points a gem.
--
-- It has no multiplier, and an even beat of 300 ms.

local PlayState = require 'playstate'
local Tile = require 'tile'
local boardView = require 'view.board'
local features = require 'engine.features'
local routes = require 'engine.routes'
local rules = require 'rules'
local theme = require 'view.theme'
local tiles = require 'view.tiles'

local STEP_SECONDS, POINTS_PER_GEM = 0.3, 10
local GAP_PIXELS, BORDER_PIXELS, FLOOR_MARGIN = 2, 4, 5

-- Whatever is counted in points shrinks with the gems' worth, so that goals stay in reach.
local share = POINTS_PER_GEM / rules.pointsPerTile
rules.goalScale = rules.goalScale * share
rules.firstGoal = math.floor(rules.firstGoal * share + 0.5)
rules.goalStep = math.floor(rules.goalStep * share + 0.5)

rules.pointsPerTile = POINTS_PER_GEM
rules.pointsPerSpareMove = 6 * POINTS_PER_GEM
rules.waveBonus = 0
rules.specials = false
rules.boosters = false
rules.swapBackDelay = STEP_SECONDS - rules.swapTime

-- An even pace, and input that waits for rest.
rules.weightedFalls, rules.spectacle, rules.assists = false, false, false

local scoreMatches = PlayState.scoreMatches

---A gem that is in two groups counts once.
---@param matches Tile[][]
---@return number points
function PlayState:scoreMatches(matches)
  local gems, isCounted = {}, {}
  for _, match in ipairs(matches) do
    for _, tile in ipairs(match) do
      gems[#gems + 1] = not isCounted[tile] and tile or nil
      isCounted[tile] = true
    end
  end
  return scoreMatches(self, { gems })
end

---Three steps: the gaps show, the old gems fall, and then the new ones come in.
---@param done fun()
function PlayState:dropTiles(done)
  Timer.after(STEP_SECONDS, function()
    local old, falling = self.board:tilesIn(), {}
    local arriving = self.board:getFallingTiles()
    for _, tile in ipairs(old) do
      falling[tile], arriving[tile] = arriving[tile], nil
    end
    features.announce(self)
    routes.tween(STEP_SECONDS, falling):finish(function()
      routes.tween(STEP_SECONDS, arriving):finish(done)
    end)
  end)
end

---@param mode DrawMode
---@param inset number In pixels.
local function drawSquare(mode, inset)
  local corner, side = inset * tiles.pixel, Tile.SIZE - 2 * inset * tiles.pixel
  graphics.rectangle(mode, corner, corner, side, side, math.max(1, 5 - corner))
end

local drawOverlay, shown = boardView.drawOverlay, nil

---@param play PlayState
function boardView.drawOverlay(play)
  shown = play.board
  drawOverlay(play)
end

---A square on ice or moonlight is smaller, since it would hide all of that.
---@param tile Tile
function tiles.drawGem(tile)
  local isOnFloor = shown
    and shown:tileAt(tile.gridX, tile.gridY) == tile
    and shown.cells[tile.gridY][tile.gridX].floor
  graphics.setColor(theme.colorOf(tile))
  drawSquare('fill', isOnFloor and FLOOR_MARGIN / tiles.pixel or GAP_PIXELS / 2)
end

function tiles.drawSelection()
  graphics.setColor(1, 1, 1, 0.7)
  graphics.setLineWidth(BORDER_PIXELS * tiles.pixel)
  drawSquare('line', (GAP_PIXELS + BORDER_PIXELS) / 2)
end
