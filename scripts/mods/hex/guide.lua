-- The mode's page of the how-to-play screen.

local prompts = require 'screens.prompts'

return {
  {
    title = tr('Three lines'),
    help = tr(
      'Swap a gem with any of its six neighbours. Lines run up and down, or along either slant.'
    ),
    image = 'assets/images/gems/orange.svg',
  },
  {
    title = tr('The cursor'),
    help = function()
      return tr(
        'Press %s on a gem, and then on its neighbour. Some neighbours are two steps away.',
        prompts.of('confirm')
      )
    end,
    image = 'assets/images/ui/keys.svg',
  },
  {
    title = tr('Four in a line'),
    help = tr(
      'On a slant, they leave a gem that clears both slants. Upright, one that clears its column.'
    ),
    image = 'assets/images/specials/row.svg',
  },
  {
    title = tr('Bomb'),
    help = tr('Two lines that cross leave one. It clears the six cells around it.'),
    image = 'assets/images/specials/bomb.svg',
  },
  {
    title = tr('Prism'),
    help = tr('Five in a line leave one. Swap it with a gem to clear that colour.'),
    image = 'assets/images/specials/prism.svg',
  },
}
