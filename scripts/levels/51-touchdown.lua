local registry = require 'registry'

registry.levels:register('touchdown', {
  title = 'Touchdown',
  intro = 'Beat the clock! Make as many moves as you like to clear a place to land.',
  lesson = { hits = 'x' },
  seconds = 120,
  colors = 5,
  goals = { { type = 'crates', count = 12 } },
  stars = { 13000, 30500 },
  layout = {
    '##.....##',
    '#.......#',
    '#.......#',
    '##.....##',
    '.........',
    '.xxxxxxx.',
    '.xXXXXXx.',
    '..#####..',
  },
})
