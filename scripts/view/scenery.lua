-- Which sky is behind the screen. A new one fades in over the last.

local registry = require 'registry'
local tables = require 'engine.tables'

local scenery = {}

local FADE_SECONDS = 0.5

---@type Sky
local HOME = {
  backdrop = 'assets/images/sky/night.svg',
  land = 'assets/images/sky/hills.svg',
  orb = 'assets/images/sky/moon.svg',
  glow = { 0.6, 0.66, 0.86 },
  clouds = { 0.72, 0.7, 1 },
}

---@type Sky?, Sky?
local current, previous
local share = 1

---Where the orb is, if a screen has moved it.
---@type { x: number, y: number, size: number }?
scenery.orb = nil

---One part of a sky, or else that of the first. A picture that a skin has replaced there shows in every sky.
---@param sky Sky
---@param part string
---@return any
function scenery.partOf(sky, part)
  local usual = HOME[part]
  local isSkinned = type(usual) == 'string'
    and type(sky[part]) == 'string'
    and (registry.images.entries[usual] or __mods.supplies(usual))
    and not (registry.images.entries[sky[part]] or __mods.supplies(sky[part]))
  if sky[part] == nil or isSkinned then
    return usual
  end
  return sky[part]
end

---@param sky? Sky
function scenery.show(sky)
  sky = sky or HOME
  -- A mode may make its sky anew in each frame.
  if sky ~= current and not tables.same(sky, current) then
    current, previous, share = sky, current, current and 0 or 1
  end
end

---@param dt number
function scenery.update(dt)
  share = math.min(1, share + dt / FADE_SECONDS)
end

---@return Sky current
---@return number share How far it has faded in.
---@return Sky? previous
function scenery.skies()
  return current or HOME, share, share < 1 and previous or nil
end

return scenery
