-- The player's settings, which all sets of mods share.

local settings = {}

local DEFAULTS = { volume = 0.8, hints = true, reducedMotion = false, fullscreen = false }

-- For the settings that the host has to be told about.
local APPLY = {
  volume = function(volume)
    audio.setVolume(volume)
  end,
  fullscreen = function(isOn)
    window.setFullscreen(isOn)
  end,
}

---A value that makes no sense counts as the default.
---@param name 'volume'|'hints'|'reducedMotion'|'fullscreen'
---@return any
function settings.get(name)
  local value = storage.getShared(name)
  local isOutOfRange = type(value) == 'number' and (value < 0 or value > 1)
  if type(value) ~= type(DEFAULTS[name]) or isOutOfRange then
    return DEFAULTS[name]
  end
  return value
end

---@param name string
---@param value any
function settings.set(name, value)
  storage.setShared(name, value)
  if APPLY[name] then
    APPLY[name](value)
  end
end

function settings.applyAll()
  for name, apply in pairs(APPLY) do
    apply(settings.get(name))
  end
end

return settings
