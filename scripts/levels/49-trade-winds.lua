local registry = require 'registry'

registry.levels:register('trade-winds', {
  title = 'Trade Winds',
  intro = 'After each move, a belt carries everything on it one step along.',
  lesson = { hits = 'ab', lit = 'rl' },
  moves = 13,
  colors = 6,
  goals = { { type = 'crates' } },
  stars = { 10500, 16500 },
  legend = {
    r = { belt = 'right' },
    l = { belt = 'left' },
    a = { variety = 'crate', layers = 3, belt = 'right' },
    b = { variety = 'crate', layers = 3, belt = 'left' },
  },
  layout = {
    '##.....##',
    '#.......#',
    'rarararar',
    '.........',
    '.........',
    'lblblblbl',
    '#.......#',
    '##.....##',
  },
})
