local registry = require 'registry'

registry.levels:register('ballast', {
  title = 'Ballast',
  moves = 19,
  colors = 5,
  goals = {
    { type = 'boulders' },
    { type = 'chains' },
  },
  stars = { 14000, 22500 },
  legend = { o = { variety = 'boulder', layers = 6 } },
  -- Only the balloon's neck touches the basket, so send column gems down from above.
  layout = {
    '##....##',
    '#......#',
    '........',
    '........',
    '.c....c.',
    '#.c..c.#',
    '##....##',
    '##oooo##',
    '##oooo##',
  },
})
