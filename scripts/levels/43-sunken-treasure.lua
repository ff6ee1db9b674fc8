local registry = require 'registry'

registry.levels:register('sunken-treasure', {
  title = 'Sunken Treasure',
  intro = 'Clear all the ice over a relic to free it. The rest of the ice can stay.',
  lesson = { swap = { 6, 2, 6, 3 } },
  moves = 18,
  colors = 5,
  goals = { { type = 'relics' } },
  stars = { 13000, 24500 },
  buried = {
    { x = 4, y = 3, width = 2, height = 1 },
    { x = 2, y = 5, width = 2, height = 2 },
    { x = 6, y = 5, width = 3, height = 3 },
  },
  legend = { y = 'iY' },
  -- One swap downward frees the smallest relic.
  layout = {
    '#.......#',
    '.....Y...',
    '..iyyii..',
    '.iiiiiii.',
    '.IIiiIII.',
    '.IIiiIII.',
    '.iiiiIII.',
    '#.......#',
  },
})
