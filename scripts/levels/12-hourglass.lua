local registry = require 'registry'

registry.levels:register('hourglass', {
  title = 'Hourglass',
  moves = 16,
  colors = 5,
  goals = { { type = 'ice' } },
  stars = { 10500, 21000 },
  layout = {
    '.......',
    '.iiiii.',
    '..iii..',
    '#..i..#',
    '##.i.##',
    '#..i..#',
    '..III..',
    '.IIIII.',
    'iiiiiii',
  },
})
