local registry = require 'registry'

registry.levels:register('trade-winds', {
  title = 'Trade Winds',
  intro = 'After each move, a belt carries everything on it one step along.',
  lesson = { hits = 'ab', lit = 'rl' },
  moves = 22,
  colors = 5,
  goals = { { type = 'crates' } },
  stars = { 15000, 25000 },
  legend = {
    r = { belt = 'right' },
    l = { belt = 'left' },
    a = { variety = 'crate', layers = 2, belt = 'right' },
    b = { variety = 'crate', layers = 2, belt = 'left' },
  },
  layout = {
    '##.....##',
    '#.......#',
    'arararara',
    '.........',
    '.........',
    'blblblblb',
    '#.......#',
    '##.....##',
  },
})
