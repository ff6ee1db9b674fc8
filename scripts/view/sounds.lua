-- Loads the sounds, and plays them as a game's events call for them.

local cues = require 'view.cues'
local events = require 'events'
local floors = require 'engine.clearing.floors'
local isPermanent = require 'engine.ispermanent'
local registry = require 'registry'
local timing = require 'engine.clearing.timing'

local sounds = {}

-- stylua: ignore
local NAMES = {
  'belt', 'bomb', 'boulder', 'chain', 'charge', 'click', 'collect', 'comet', 'crate', 'cursor',
  'error', 'exit', 'geode', 'hint', 'ice', 'land', 'levelup', 'line', 'lose', 'match', 'moonlight',
  'moonstone', 'portal', 'prism', 'release', 'relic', 'select', 'shuffle', 'spawn', 'special', 'star',
  'stone', 'swap', 'tick', 'turn', 'win',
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

---When each sound was last cued.
---@type table<string, number>
local cuedAt = {}

-- One sound is not cued more often than this: ten crates that break together sound once, and a run of
-- bombs does not add up to a roar.
local LEAST_GAP, LEAST_GAPS = 0.17, { collect = 0.05, turn = 0.04, comet = 0.1 }

-- A shorter charge is over before it could be heard.
local HEARD_CHARGE = 0.25

---@param seconds? number
---@param name? string One that does not exist gets a warning at loading, and need not stop a move.
function sounds.playAfter(seconds, name)
  cues.after(seconds, function()
    local sinceLast = cues.now() - (cuedAt[name] or -math.huge)
    if name and gSounds[name] and sinceLast >= (LEAST_GAPS[name] or LEAST_GAP) then
      cuedAt[name] = cues.now()
      sounds.play(name)
    end
  end)
end

---Sounds each blast and each piece of a wave as it is seen.
---@param clearing Clearing
function sounds.playWave(clearing)
  local timeline, cells = timing.of(clearing), clearing.board.cells
  ---@param piece? Piece
  ---@param seconds? number
  local function sound(piece, seconds)
    if piece and piece.sound then
      sounds.playAfter(seconds, piece.sound)
    end
  end

  for _, blast in ipairs(clearing.blasts) do
    local fires, charges = timeline.fires[blast], timeline.charges[blast]
    sound(registry.varieties.entries[blast.name], fires)
    if fires and fires - charges >= HEARD_CHARGE then
      sounds.playAfter(charges, 'charge')
    end
    for _, tile in ipairs(blast.tiles) do
      sound(isPermanent(tile:kind()) and tile:kind() or nil, timeline.hits[tile])
    end
  end
  for _, seconds in pairs(timeline.turns) do
    sounds.playAfter(seconds, 'turn')
  end
  for _, tile in ipairs(clearing.removed) do
    local cell = cells[tile.gridY][tile.gridX]
    -- A special has sounded as it fired.
    sound(not tile:kind().blast and tile:kind() or nil, timeline.hits[tile])
    sound(floors.wears(cell) and registry.floors.entries[cell.floor] or nil, timeline.hits[tile])
  end
  for _, tile in ipairs(clearing.released) do
    sounds.playAfter(timeline.hits[clearing.board.tiles[tile.gridY][tile.gridX]], 'release')
  end
  for floor, gained in pairs(floors.gainsOf(clearing)) do
    sound(floor, timeline.hits[gained[1]])
  end
  for _, tile in ipairs(clearing.chipped) do
    sound(registry.covers.entries[tile.cover] or tile:kind(), timeline.hits[tile])
  end
end

---@param play PlayState
---@param clearing Clearing
local function onWave(play, clearing)
  sounds.play('match', play.wave)
  if clearing.made[1] then
    sounds.play('special')
  end
  sounds.playWave(clearing)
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

events.__onSeen('wave', onWave)
events.__onSeen('feature', onFeature)
events.__onSeen('finish', function(_, result)
  sounds.play(result == 'won' and 'win' or 'lose')
end)
for event, name in pairs(EVENT_SOUNDS) do
  events.__onSeen(event, function()
    sounds.play(name)
  end)
end

return sounds
