-- Loads the sounds, and plays them as a game's events call for them.

local events = require 'events'
local floors = require 'engine.floors'
local registry = require 'registry'

local sounds = {}

-- stylua: ignore
local NAMES = {
  'belt', 'bomb', 'boulder', 'chain', 'click', 'crate', 'cursor', 'error', 'hint', 'ice', 'land',
  'levelup', 'line', 'lose', 'match', 'moonlight', 'moonstone', 'portal', 'prism', 'relic',
  'select', 'shuffle', 'spawn', 'special', 'star', 'swap', 'tick', 'win',
}

-- Each wave of a cascade is one note higher on a pentatonic scale. These are semitones.
local SCALE = { 0, 2, 4, 7, 9, 12, 14, 16 }

---@return table<string, Source>
function sounds.load()
  local sources = {}
  for _, name in ipairs(NAMES) do
    sources[name] = audio.newSource('assets/sounds/' .. name .. '.wav')
  end
  return sources
end

---@param name string A key of `gSounds`.
---@param note? integer A step of the scale, from 1.
function sounds.play(name, note)
  local source = gSounds[name] or error(("there is no sound named '%s' in gSounds"):format(name), 2)
  if note then
    source:setPitch(2 ^ (SCALE[math.max(1, math.min(note, #SCALE))] / 12))
  end
  source:play()
end

---@param play PlayState
---@param clearing Clearing
local function onWave(play, clearing)
  local played = {}
  ---Ten crates that break together sound once.
  ---@param piece? Piece
  local function sound(piece)
    -- A sound that does not exist gets a warning at loading, and need not stop a move.
    if piece and gSounds[piece.sound] and not played[piece.sound] then
      played[piece.sound] = true
      sounds.play(piece.sound)
    end
  end

  sounds.play('match', play.wave)
  if clearing.made[1] then
    sounds.play('special')
  end
  for _, blast in ipairs(clearing.blasts) do
    sound(registry.varieties.entries[blast.name])
  end
  for _, tile in ipairs(clearing.removed) do
    sound(tile:kind())
    local cell = play.board.cells[tile.gridY][tile.gridX]
    sound(floors.wears(cell) and registry.floors.entries[cell.floor] or nil)
  end
  for floor in pairs(floors.gainsOf(clearing)) do
    sound(floor)
  end
  for _, tile in ipairs(clearing.chipped) do
    sound(registry.covers.entries[tile.cover] or tile:kind())
  end
end

---When each feature last sounded. Ten gems that take a portal together sound once.
---@type table<string, number>
local soundedAt = {}

---@param _ PlayState
---@param name string
local function onFeature(_, name)
  local sound = registry.features:get(name).sound
  if sound and gSounds[sound] and soundedAt[name] ~= Timer.__now() then
    soundedAt[name] = Timer.__now()
    sounds.play(sound)
  end
end

local EVENT_SOUNDS = {
  select = 'select',
  swap = 'swap',
  swapBack = 'error',
  refuse = 'error',
  moveEnd = 'land',
  shuffle = 'shuffle',
  levelUp = 'levelup',
}

if graphics.isActive() then
  events.on('wave', onWave)
  events.on('feature', onFeature)
  events.on('finish', function(_, result)
    sounds.play(result == 'won' and 'win' or 'lose')
  end)
  for event, name in pairs(EVENT_SOUNDS) do
    events.on(event, function()
      sounds.play(name)
    end)
  end
end

return sounds
