local registry = require 'registry'

registry.levels:register('moon-buggy', {
  title = 'Moon Buggy',
  moves = 18,
  colors = 6,
  goals = {
    { type = 'ice' },
    { type = 'crates' },
  },
  stars = { 12000, 21000 },
  legend = {
    r = { belt = 'right' },
    d = { belt = 'down' },
    l = { belt = 'left' },
    u = { belt = 'up' },
    t = 'iiii',
  },
  -- The wheels turn after every move, and bring new gems past their frozen hubs.
  layout = {
    '##...####',
    '#.....XX#',
    '......XX.',
    '.........',
    '.........',
    'rrd...rrd',
    'utd...utd',
    'ull###ull',
  },
})
