local registry = require 'registry'

registry.levels:register('hourglass', {
  title = 'Hourglass',
  moves = 15,
  colors = 5,
  goals = { { type = 'ice' } },
  stars = { 12000, 16000 },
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
