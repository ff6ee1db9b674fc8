-- Turns the events of a game into effects.

local Tile = require 'tile'
local blasts = require 'view.blasts'
local blocks = require 'engine.blocks'
local captions = require 'view.captions'
local clock = require 'view.clock'
local curves = require 'view.curves'
local effects = require 'view.effects'
local events = require 'events'
local floors = require 'engine.floors'
local layout = require 'view.layout'
local looks = require 'view.looks'
local modes = require 'engine.modes'
local moves = require 'engine.moves'
local particles = require 'view.particles'
local rules = require 'rules'
local theme = require 'view.theme'
local tiles = require 'view.tiles'

local reactions = {}

local SIZE = Tile.SIZE
local POP_SECONDS, SECONDS_PER_CELL = 0.16, 0.022

---By wave. Longer cascades repeat the last.
reactions.callOuts = { false, 'Nice!', 'Lovely!', 'Brilliant!', 'Dazzling!', 'Stellar!', 'Cosmic!' }

---The game whose opponent has moved since its last rest.
---@type PlayState?
local answered

---A tile swells, shrinks to nothing and flies apart.
---@param tile Tile
---@param delay number It stays whole for this long.
---@param shards integer
function reactions.pop(tile, delay, shards)
  local x, y = layout.middleOf(tile)
  local color, seconds = theme.colorOf(tile), delay + POP_SECONDS
  effects.add('pieces', seconds, function(progress)
    local size = SIZE * curves.overshoot((1 - progress) * seconds / POP_SECONDS)
    -- A block shrinks toward its own middle.
    local shift = tile.__block and ((blocks.spanOf(tile:kind()) or 1) - 1) * (SIZE - size) / 2 or 0
    tiles.drawAt(x + shift, y + shift, size, tiles.draw, tile)
  end)
  particles.burst(particles.shards, x, y, color, shards, delay + 0.04)
  if shards > 2 then
    blasts.flare(x, y, SIZE * 2.2, color, delay)
    particles.burst(particles.sparks, x, y, theme.white, 2, delay)
  end
end

---A tile or the floor under it loses a layer.
---@param tile Tile
---@param color Color
function reactions.chip(tile, color)
  local x, y = layout.middleOf(tile)
  particles.burst(particles.shards, x, y, color, 5)
  blasts.shockWave(x, y, SIZE * 1.4, color)
end

---A match leaves a special behind.
---@param tile Tile
function reactions.forge(tile)
  local x, y = layout.middleOf(tile)
  blasts.flare(x, y, SIZE * 3, theme.white)
  blasts.shockWave(x, y, SIZE * 2.4, theme.gold)
  particles.burst(particles.sparks, x, y, theme.gold, 8)
end

---How long each tile waits for the blast that takes it.
---@param clearing Clearing
---@return table<Tile, number>
local function delaysOf(clearing)
  local delays = {}
  for _, blast in ipairs(clearing.blasts) do
    for _, tile in ipairs(blast.tiles) do
      local across, down = tile.gridX - blast.origin.gridX, tile.gridY - blast.origin.gridY
      local delay = math.sqrt(across ^ 2 + down ^ 2) * SECONDS_PER_CELL
      delays[tile] = delays[tile] or math.min(delay, rules.blastTime * 0.7)
    end
  end
  return delays
end

---One figure for the wave, since only the rules know how its points divide among the groups.
---@param board Board
---@param group Tile[]
---@param points number
local function showPoints(board, group, points)
  local column, row = 0, 0
  for _, tile in ipairs(group) do
    column, row = column + tile.gridX / #group, row + tile.gridY / #group
  end
  captions.points(points, board, column, row, theme.colorOf(group[1]))
end

---@param play PlayState
---@param clearing Clearing
local function showClearing(play, clearing)
  clock.wake()
  for _, blast in ipairs(clearing.blasts) do
    blasts.show(blast, play.board)
  end
  local stays, delays = {}, delaysOf(clearing)
  for _, made in ipairs(clearing.made) do
    stays[made.tile] = true
    reactions.forge(made.tile)
  end
  -- A big clearing shares the particles out, so that its last tiles get some too.
  local shards = math.max(1, math.min(7, math.floor(particles.shards.limit / #clearing.removed)))
  for _, tile in ipairs(clearing.removed) do
    if not stays[tile] then
      reactions.pop(tile, delays[tile] or 0, shards)
    end
    if floors.wears(play.board.cells[tile.gridY][tile.gridX]) then
      reactions.chip(tile, theme.bar)
    end
  end
  for _, tile in ipairs(clearing.chipped) do
    reactions.chip(tile, theme.quiet)
  end
  for _, gained in pairs(floors.gainsOf(clearing)) do
    for _, tile in ipairs(gained) do
      local x, y = layout.middleOf(tile)
      blasts.shockWave(x, y, SIZE * 1.8, theme.goldShine, delays[tile])
    end
  end
end

---@param play PlayState
---@param clearing Clearing
---@param points number
local function onWave(play, clearing, points)
  showClearing(play, clearing)
  local group = clearing.matches[1] or clearing.removed
  if points ~= 0 and group[1] then
    showPoints(play.board, group, points)
  end
  local callOut = reactions.callOuts[math.min(play.wave, #reactions.callOuts)]
  if callOut and play ~= answered then
    captions.callOut(callOut)
  end
end

---@param play PlayState
---@param _ Tile[][]
---@param clearing? Clearing
local function onSettle(play, _, clearing)
  if clearing then
    showClearing(play, clearing)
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

---A relic that is free rises out of the board.
---@param _ PlayState
---@param name string
---@param place Place
local function onFeature(_, name, place)
  if name ~= 'relic' then
    return
  end
  local width, height = place.value.width * SIZE, place.value.height * SIZE
  local x, y = (place.x - 1) * SIZE + width / 2, (place.y - 1) * SIZE + height / 2
  effects.add('pieces', 0.9, function(progress)
    local scale = 1 + 0.3 * curves.slowing(progress)
    graphics.setColor(1, 1, 1, curves.clamp((1 - progress) * 3))
    looks.drawRelic(x, y - SIZE * progress ^ 2, width * scale, height * scale)
  end)
  blasts.shockWave(x, y, 2 * math.max(width, height), theme.gold)
  particles.burst(particles.sparks, x, y, theme.goldShine, 14)
end

---The cell of the cursor flashes, since no move can be made there.
---@param play PlayState
local function onRefuse(play)
  local x, y = play.boardHighlightX * SIZE, play.boardHighlightY * SIZE
  clock.wake()
  effects.add('pieces', 0.35, function(progress)
    graphics.setColor(theme.urgent, curves.clamp((1 - progress) * 2))
    graphics.setLineWidth(2.2)
    graphics.rectangle('line', x + 1, y + 1, SIZE - 2, SIZE - 2, 5)
  end)
end

---@param play PlayState
---@param result string
local function onFinish(play, result)
  if result ~= 'won' then
    return
  end
  for burst = 1, 12 do
    local x = math.effectRandom() * play.board.columns * SIZE
    local y = math.effectRandom() * play.board.rows * SIZE
    local color, delay = theme.gems[burst % #theme.gems + 1], burst * 0.06
    blasts.shockWave(x, y, SIZE * 2.5, color, delay)
    particles.burst(particles.sparks, x, y, theme.goldShine, 6, delay)
  end
  captions.callOut(modes.describeResult(play).cheer or 'Well done!')
end

if graphics.isActive() then
  events.on('wave', onWave)
  events.on('settle', onSettle)
  events.on('finish', onFinish)
  events.on('opponent', onOpponent)
  events.on('feature', onFeature)
  events.on('refuse', onRefuse)
  events.on('rest', function()
    answered = nil
  end)
  events.on('select', clock.wake)
  events.on('swap', clock.wake)
  events.on('shuffle', function()
    captions.callOut('Shuffle!')
  end)
  events.on('levelUp', function(play)
    captions.banner('Level ' .. play.level, 'Goal reached!', 1.3)
  end)
end

return reactions
