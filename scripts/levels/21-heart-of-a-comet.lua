local registry = require 'registry'

registry.levels:register('heart-of-a-comet', {
  title = 'Heart of a Comet',
  intro = 'Thick ice can lie under a crate. Break the crate, then finish the ice.',
  lesson = { hits = 'zZ' },
  moves = 23,
  colors = 6,
  goals = {
    { type = 'ice' },
    { type = 'crates' },
  },
  stars = { 10500, 13500 },
  legend = { z = 'Ix', Z = 'IX' },
  layout = {
    '####.....',
    '###...i..',
    '##...i.i.',
    '#...i.i..',
    '..zz.i...',
    '.zZZz...#',
    '.zZZz..##',
    '..zz..###',
    '#....####',
  },
})
