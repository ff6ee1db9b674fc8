local registry = require 'registry'

registry.levels:register('the-far-side', {
  title = 'The Far Side',
  hard = true,
  moves = 13,
  colors = 5,
  goals = { { type = 'moonlight' } },
  stars = { 12500, 18000 },
  legend = { l = { floor = 'moonlight' }, w = { walls = 'right', floor = 'moonlight' } },
  -- Only a match or a blast across the wall brings the first light to the far side.
  layout = {
    '##lw..##',
    '#llw...#',
    'lllw....',
    'lllw....',
    'lllw....',
    'lllw....',
    '#llw...#',
    '##lw..##',
  },
})
