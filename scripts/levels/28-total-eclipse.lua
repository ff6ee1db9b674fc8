local registry = require 'registry'

registry.levels:register('total-eclipse', {
  title = 'Total Eclipse',
  moves = 24,
  colors = 5,
  goals = {
    { type = 'ice' },
    { type = 'chains' },
  },
  stars = { 13500, 17500 },
  legend = { k = 'ic' },
  layout = {
    '##.....##',
    '#..kIk..#',
    '..IiiiI..',
    '.ki###ik.',
    '.Ii###iI.',
    '.ki###ik.',
    '..IiiiI..',
    '#..kIk..#',
    '##.....##',
  },
})
