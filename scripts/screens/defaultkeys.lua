-- The game's own controls, with the keys and buttons that they have until the player changes them.

local registry = require 'registry'

local controls = registry.controls

controls:register('confirm', {
  title = tr('Pick or confirm'),
  key = 'return',
  otherKey = 'space',
  button = 'south',
  isEssential = true,
})
controls:register('back', {
  title = tr('Go back'),
  key = 'escape',
  button = 'east',
  isEssential = true,
})

for _, way in ipairs {
  { 'up', 'w', tr('Move up') },
  { 'down', 's', tr('Move down') },
  { 'left', 'a', tr('Move left') },
  { 'right', 'd', tr('Move right') },
} do
  local name, letter, title = unpack(way)
  local control =
    { title = title, key = name, otherKey = letter, button = name, isEssential = true }
  controls:register(name, control)
end

controls:register('push', {
  title = tr('Hold to swap at once'),
  key = 'lshift',
  otherKey = 'rshift',
  button = 'west',
  where = 'board',
})
controls:register('hint', { title = tr('Hint'), key = 'h', button = 'north', where = 'board' })
controls:register('pause', { title = tr('Pause'), button = 'start' })

-- On a gamepad, this is the only way to a spell or a booster.
controls:register('nextButton', {
  title = tr('Next button'),
  key = 'tab',
  button = 'rightshoulder',
  isEssential = true,
})
controls:register('previousButton', { title = tr('Previous button'), button = 'leftshoulder' })

controls:register('nextPage', {
  title = tr('Next page'),
  key = 'pagedown',
  button = 'righttrigger',
  where = 'menus',
})
controls:register('previousPage', {
  title = tr('Previous page'),
  key = 'pageup',
  button = 'lefttrigger',
  where = 'menus',
})
controls:register('remove', {
  title = tr('Remove'),
  key = 'delete',
  otherKey = 'backspace',
  button = 'west',
  where = 'menus',
})

for number = 1, 9 do
  local title = tr('Spell or booster %d', number)
  local control = { title = title, key = tostring(number), where = 'board', order = 90 }
  controls:register('button' .. number, control)
end
