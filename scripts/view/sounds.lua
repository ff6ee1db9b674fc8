-- Loads the sounds, and plays them as a game's events call for them.

local events = require 'events'
local registry = require 'registry'

local sounds = {}

-- stylua: ignore
local NAMES = {
  'bomb', 'chain', 'click', 'crate', 'cursor', 'error', 'hint', 'ice', 'land', 'levelup', 'line',
  'lose', 'match', 'moonstone', 'prism', 'select', 'shuffle', 'special', 'star', 'swap', 'tick',
  'win',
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
    sound(registry.floors.entries[play.board.cells[tile.gridY][tile.gridX].floor])
  end
  for _, tile in ipairs(clearing.chipped) do
    sound(registry.covers.entries[tile.cover] or tile:kind())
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
