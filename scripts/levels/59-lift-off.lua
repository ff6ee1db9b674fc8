local registry = require 'registry'

registry.levels:register('lift-off', {
  title = 'Lift-off',
  moves = 23,
  colors = 5,
  goals = {
    { type = 'moonstones', count = 3 },
    { type = 'specials', variety = 'bomb', count = 4 },
  },
  stars = { 19500, 31000 },
  legend = {
    u = { falls = 'up' },
    a = { variety = 'moonstone', falls = 'up' },
    n = { falls = 'up', spawns = { variety = 'moonstone', chance = 0.5, most = 2 } },
    s = { falls = 'up', spawns = { variety = 'bomb', chance = 0.4, most = 2 } },
  },
  -- Everything falls upward. The engines feed in moonstones and bombs.
  layout = {
    '###uuu###',
    '##uuuuu##',
    '##uuuuu##',
    '##uuuuu##',
    '#uuuuuuu#',
    '#uuuuuuu#',
    'uuuuauuuu',
    'uusnnnsuu',
  },
})
