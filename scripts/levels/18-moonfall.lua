local registry = require 'registry'

registry.levels:register('moonfall', {
  title = 'Moonfall',
  intro = 'Clear the gems under the moonstones to bring them to the bottom.',
  lesson = { lit = 'm' },
  moves = 15,
  colors = 5,
  goals = { { type = 'moonstones' } },
  stars = { 7500, 11500 },
  layout = {
    '#.m.m.#',
    '.......',
    '.......',
    '.......',
    '.......',
    '.......',
    '.......',
  },
})
