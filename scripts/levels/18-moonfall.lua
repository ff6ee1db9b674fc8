local registry = require 'registry'

registry.levels:register('moonfall', {
  title = 'Moonfall',
  intro = 'Clear the gems under the moonstones to bring them to the bottom.',
  lesson = { swap = { 3, 4, 3, 5 }, lit = 'm' },
  moves = 17,
  colors = 5,
  goals = { { type = 'moonstones' } },
  stars = { 11500, 20000 },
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
