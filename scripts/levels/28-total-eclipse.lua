local registry = require 'registry'

registry.levels:register('total-eclipse', {
  title = 'Total Eclipse',
  hard = true,
  moves = 26,
  colors = 5,
  goals = {
    { type = 'ice' },
    { type = 'chains' },
  },
  stars = { 17500, 24000 },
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
