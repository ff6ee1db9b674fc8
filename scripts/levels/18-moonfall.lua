local registry = require 'registry'

registry.levels:register('moonfall', {
  title = 'Moonfall',
  intro = 'Clear the gems under the moonstones to bring them to the bottom.',
  moves = 18,
  colors = 5,
  goals = { { type = 'moonstones' } },
  stars = { 9000, 13000 },
  layout = {
    '#.m.m.#',
    '.......',
    '.......',
    '.......',
    '.......',
    '.......',
  },
})
