local registry = require 'registry'

registry.levels:register('heart-of-a-comet', {
  title = 'Heart of a Comet',
  intro = 'Ice can hide under a crate. Break the crate, then crack the ice.',
  moves = 24,
  colors = 5,
  goals = {
    { type = 'ice' },
    { type = 'crates' },
  },
  stars = { 9000, 13000 },
  legend = { z = 'ix', Z = 'Ix' },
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
