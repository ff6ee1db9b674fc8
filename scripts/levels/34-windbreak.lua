local registry = require 'registry'

registry.levels:register('windbreak', {
  title = 'Windbreak',
  intro = "You can't swap through a wall, but a match can cross one.",
  lesson = { swap = { 6, 3, 6, 4 }, lit = 'vwg' },
  moves = 15,
  colors = 5,
  goals = { { type = 'ice' } },
  stars = { 10000, 17000 },
  legend = {
    v = { walls = 'right' },
    w = { walls = 'right', floor = 'ice' },
    g = { color = 'green', walls = 'right', floor = 'ice' },
    h = 'iG',
  },
  -- One swap downward lines up three greens across the wall.
  layout = {
    '##.v..##',
    '#..wi..#',
    '..iwih..',
    '.iighii.',
    '.iiwiii.',
    '..iwii..',
    '#..wi..#',
    '##.v..##',
  },
})
