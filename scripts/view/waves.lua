-- Shows one wave on the board, each part at the time that engine/clearing/timing.lua gives it.

local Tile = require 'tile'
local bigTiles = require 'engine.bigtiles'
local blasts = require 'view.blasts'
local clock = require 'view.clock'
local cues = require 'view.cues'
local curves = require 'view.curves'
local effects = require 'view.effects'
local floors = require 'engine.clearing.floors'
local images = require 'view.images'
local isPermanent = require 'engine.ispermanent'
local layout = require 'view.layout'
local particles = require 'view.particles'
local standIns = require 'view.standins'
local theme = require 'view.theme'
local tiles = require 'view.tiles'
local timing = require 'engine.clearing.timing'

local waves = {}

local SIZE = Tile.SIZE
local POP_SECONDS = 0.16

-- With more tiles than this in a wave, a flash on each would add up to white.
local MOST_FLASHES = 12

---A tile swells, shrinks to nothing and flies apart.
---@param tile Tile
---@param crowd integer How many go in its wave.
local function pop(tile, crowd)
  local color, x, y = theme.colorOf(tile), layout.middleOf(tile)
  effects.add('pieces', POP_SECONDS, function(progress)
    local size = SIZE * curves.overshoot(1 - progress)
    -- A block shrinks toward its own middle.
    local shift = tile.__block and ((bigTiles.spanOf(tile:kind()) or 1) - 1) * (SIZE - size) / 2
      or 0
    tiles.drawAt(x + shift, y + shift, size, tiles.draw, tile)
  end)
  -- A big clearing shares the particles out, so that its last tiles get some too.
  local shards = math.max(2, math.min(7, math.floor(particles.shards.limit / crowd)))
  particles.burst(particles.shards, x, y, color, shards, 0.04)
  if crowd <= MOST_FLASHES then
    blasts.flare(x, y, SIZE * 2.2, color)
    particles.burst(particles.sparks, x, y, theme.white, 2)
  end
end

---A tile or the floor under it loses a layer.
---@param tile Tile
---@param color Color
local function chip(tile, color)
  local x, y = layout.middleOf(tile)
  particles.burst(particles.shards, x, y, color, 5)
  blasts.shockWave(x, y, SIZE * 1.4, color)
end

---A blast strikes sparks off what it can't break.
---@param tile Tile
local function glance(tile)
  local x, y = layout.middleOf(tile)
  particles.burst(particles.sparks, x, y, theme.white, 4)
end

---A match leaves a special behind, or a crate what it held.
---@param tile Tile
local function forge(tile)
  local x, y = layout.middleOf(tile)
  blasts.flare(x, y, SIZE * 3, theme.white)
  blasts.shockWave(x, y, SIZE * 2.4, theme.gold)
  particles.burst(particles.sparks, x, y, theme.gold, 8)
end

---Light is drawn into a special that is about to fire.
---@param tile Tile
---@param seconds number
local function gatherLight(tile, seconds)
  local color, x, y = theme.colorOf(tile), layout.middleOf(tile)
  effects.add('light', seconds, function(progress)
    local reach = SIZE * (0.5 + seconds * 5 * (1 - progress ^ 2))
    graphics.setColor(color, progress ^ 0.7 * 0.75)
    images.draw(images.RING, x, y, 2 * reach)
    for spark = 1, 8 do
      local angle = spark * math.pi / 4 + progress * 1.5
      graphics.setColor(theme.gems[spark] or color, curves.clamp(progress * 4))
      images.draw(images.SPARK, x + math.cos(angle) * reach, y + math.sin(angle) * reach, 16)
    end
  end)
end

---@param board Board
---@param blast Blast
---@param timeline Timeline
---@param standIn? StandIn That of the special.
local function showBlast(board, blast, timeline, standIn)
  local fires, charges, origin = timeline.fires[blast], timeline.charges[blast], blast.origin
  if standIn and timeline.turns[origin] then
    cues.after(timeline.turns[origin], function()
      local x, y = layout.middleOf(origin)
      standIn.tile.variety = blast.name
      blasts.shockWave(x, y, SIZE * 1.6, theme.goldShine)
    end)
  end
  if standIn and fires and fires > charges then
    standIn.charge = { start = cues.now() + charges, finish = cues.now() + fires }
    cues.after(charges, function()
      gatherLight(origin, fires - charges)
    end)
  end
  cues.after(fires, function()
    blasts.show(blast, board, timeline.paces[blast])
  end)
end

---Call it before the clearing is applied.
---@param clearing Clearing
function waves.show(clearing)
  local board, timeline = clearing.board, timing.of(clearing)
  local hits, standInOf, stays = timeline.hits, {}, {}
  clock.wake()
  for _, changed in ipairs { clearing.removed, clearing.chipped } do
    for _, tile in ipairs(changed) do
      standInOf[tile] = (hits[tile] or 0) > 0 and standIns.add(board, tile, hits[tile]) or nil
    end
  end
  for _, blast in ipairs(clearing.blasts) do
    showBlast(board, blast, timeline, standInOf[blast.origin])
    for _, tile in ipairs(blast.tiles) do
      if isPermanent(tile:kind()) then
        cues.after(hits[tile], function()
          glance(tile)
        end)
      end
    end
  end
  for _, made in ipairs(clearing.made) do
    stays[made.tile] = true
  end
  for _, tile in ipairs(clearing.removed) do
    local wears = floors.wears(board.cells[tile.gridY][tile.gridX])
    cues.after(hits[tile], function()
      if stays[tile] then
        forge(tile)
      else
        pop(standInOf[tile] and standInOf[tile].tile or tile, #clearing.removed)
      end
      if wears then
        chip(tile, theme.bar)
      end
    end)
  end
  for _, tile in ipairs(clearing.released) do
    local seconds = hits[board.tiles[tile.gridY][tile.gridX]] or 0
    standIns.hideFor(tile, seconds)
    cues.after(seconds, function()
      forge(tile)
    end)
  end
  for _, tile in ipairs(clearing.chipped) do
    cues.after(hits[tile], function()
      chip(tile, theme.quiet)
    end)
  end
  for _, gained in pairs(floors.gainsOf(clearing)) do
    for _, tile in ipairs(gained) do
      local x, y = layout.middleOf(tile)
      blasts.shockWave(x, y, SIZE * 1.8, theme.goldShine, hits[tile])
    end
  end
end

return waves
