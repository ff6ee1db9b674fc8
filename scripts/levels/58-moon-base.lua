local registry = require 'registry'

registry.levels:register('moon-base', {
  title = 'Moon Base',
  moves = 21,
  colors = 5,
  goals = {
    { type = 'moonlight', count = 40 },
    { type = 'chains' },
  },
  stars = { 17500, 25500 },
  legend = {
    l = { floor = 'moonlight' },
    w = { walls = 'right' },
    v = { walls = 'left' },
    k = 'ccc',
  },
  -- Light comes in at the dome, and each of the three rooms has a lock of three chains.
  layout = {
    '###lll###',
    '##.lll.##',
    '#.......#',
    '..w...v..',
    '.kw.k.vk.',
    '.........',
    '..w...v..',
    '..w...v..',
  },
})
