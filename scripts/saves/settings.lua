-- The player's settings, which all sets of mods share.

local registry = require 'registry'

local settings = {}

---The game still asks for these when a mod has taken them off the screen.
---@type table<string, Setting>
local builtIn = {}

---@param setting Setting
---@param value any
---@return boolean
local function allows(setting, value)
  for _, choice in ipairs(setting.choices or {}) do
    if choice == value then
      return true
    end
  end
  local isShare = type(value) == 'number' and value >= 0 and value <= 1
  local isOfItsKind = not setting.choices and type(value) == type(setting.default)
  return isOfItsKind and (isShare or type(value) == 'boolean')
end

---@param setting Setting
---@return string?
function registry.settings.validate(setting)
  if setting.label ~= nil and type(setting.label) ~= 'function' then
    return '`label` must be a function, not a ' .. type(setting.label)
  elseif setting.screen ~= nil then
    return type(setting.screen) ~= 'string' and '`screen` must be the name of a screen' or nil
  elseif
    setting.choices and type(setting.choices) ~= 'table' or not allows(setting, setting.default)
  then
    return '`default` must be true, false, a number from 0 to 1, or one of a list of `choices`'
  end
end

---A value that makes no sense counts as the default.
---@param name string
---@return any
function settings.get(name)
  local setting = registry.settings.entries[name] or builtIn[name] or registry.settings:get(name)
  local value = storage.getShared(name)
  if allows(setting, value) then
    return value
  end
  return setting.default
end

---@param name string
---@param value any
function settings.set(name, value)
  local setting = registry.settings:get(name)
  storage.setShared(name, value)
  if setting.apply then
    setting.apply(settings.get(name))
  end
end

function settings.applyAll()
  for _, setting in ipairs(registry.settings.list) do
    if setting.apply then
      setting.apply(settings.get(setting.name))
    end
  end
end

registry.settings:register('volume', {
  title = tr('Volume'),
  default = 0.8,
  apply = audio.setVolume,
  order = 10,
})

registry.settings:register('musicVolume', {
  title = tr('Music'),
  default = 0.7,
  apply = function(volume)
    audio.setGroupVolume('music', volume)
  end,
  order = 11,
})

registry.settings:register('effectsVolume', {
  title = tr.context('sound', 'Effects'),
  default = 1,
  apply = function(volume)
    audio.setGroupVolume('effects', volume)
  end,
  order = 12,
})

registry.settings:register('hints', {
  title = tr('Hints'),
  help = tr('Show a move after a few idle seconds'),
  default = true,
  order = 20,
})

local SPEEDS = { Slow = 0.6, Normal = 1, Fast = 1.5, Fastest = 2.5 }

registry.settings:register('animationSpeed', {
  title = tr('Animation speed'),
  help = tr('Of swaps, falls and blasts'),
  -- Translators: These four are speeds of animation.
  choices = { tr.mark('Slow'), tr.mark('Normal'), tr.mark('Fast'), tr.mark('Fastest') },
  default = 'Normal',
  order = 25,
})

---@return number
function settings.animationSpeed()
  return SPEEDS[settings.get('animationSpeed')] or 1
end

registry.settings:register('reducedMotion', {
  title = tr('Reduced motion'),
  help = tr('No shake and no flash'),
  default = false,
  order = 30,
})

registry.settings:register('largerText', {
  title = tr('Larger text'),
  help = tr('Small letters grow by a third'),
  default = false,
  order = 32,
})

registry.settings:register('highContrast', {
  title = tr('High contrast'),
  help = tr('Bright on black, with clear edges'),
  default = false,
  order = 34,
})

registry.settings:register('fullscreen', {
  title = tr('Fullscreen'),
  help = tr('Fill the whole display'),
  default = false,
  apply = window.setFullscreen,
  order = 40,
})

-- The host reads this one itself, and loads the scripts again when it changes.
registry.settings:register('language', {
  title = tr('Language'),
  choices = { 'system', unpack(tr.__languages()) },
  default = 'system',
  label = function(code)
    return code == 'system' and tr('Automatic') or tr.__nameOf(code)
  end,
  order = 5,
})

registry.settings:register('controls', {
  title = tr('Controls'),
  help = tr('Choose your keys and buttons'),
  screen = 'controls',
  order = 45,
})

for name, setting in pairs(registry.settings.entries) do
  builtIn[name] = setting
end

return settings
