local registry = require 'registry'

registry.levels:register('moon-buggy', {
  title = 'Moon Buggy',
  moves = 22,
  colors = 5,
  goals = {
    { type = 'ice' },
    { type = 'crates' },
  },
  stars = { 15000, 25000 },
  legend = {
    r = { belt = 'right', floor = 'ice' },
    d = { belt = 'down', floor = 'ice' },
    l = { belt = 'left', floor = 'ice' },
    u = { belt = 'up', floor = 'ice' },
  },
  -- The wheels turn after every move, and bring new gems to their icy rims.
  layout = {
    '##...####',
    '#.....XX#',
    '......XX.',
    '.........',
    '.........',
    'rrd...rrd',
    'u#d...u#d',
    'ull###ull',
  },
})
