local registry = require 'registry'

registry.levels:register('heart-of-a-comet', {
  title = 'Heart of a Comet',
  intro = 'Thick ice can lie under a crate. Break the crate, then finish the ice.',
  lesson = { hits = 'zZ' },
  moves = 37,
  colors = 6,
  goals = {
    { type = 'ice' },
    { type = 'crates' },
  },
  stars = { 25000, 35000 },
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
