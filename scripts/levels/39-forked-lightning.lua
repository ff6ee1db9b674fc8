local registry = require 'registry'

registry.levels:register('forked-lightning', {
  title = 'Forked Lightning',
  moves = 18,
  colors = 5,
  goals = {
    { type = 'ice' },
    { type = 'specials', variety = 'line', count = 5 },
  },
  stars = { 19500, 30000 },
  legend = { t = 'iii' },
  -- The bolt is three layers deep. Line gems fired along it serve both goals.
  layout = {
    '###......',
    '##...tt..',
    '#...tt...',
    '...tt....',
    '..ttttt..',
    '....tt...',
    '...tt...#',
    '..I....##',
    '......###',
  },
})
