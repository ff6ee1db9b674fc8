local registry = require 'registry'

registry.levels:register('ballast', {
  title = 'Ballast',
  moves = 22,
  colors = 5,
  goals = {
    { type = 'boulders' },
    { type = 'chains' },
  },
  stars = { 15000, 25000 },
  legend = { o = { variety = 'boulder', layers = 4 } },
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
