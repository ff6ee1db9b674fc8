-- The mode's page of the how-to-play screen.

local prompts = require 'screens.prompts'

return {
  {
    title = tr('Step back'),
    help = function()
      return tr('Go back one gem to take it off. %s drops the whole path.', prompts.of('back'))
    end,
    image = 'assets/images/ui/keys.svg',
  },
  {
    title = tr('Line gem'),
    help = tr('A path of six leaves one. Link it to clear its row or column.'),
    image = 'assets/images/specials/row.svg',
  },
  {
    title = tr('Bomb'),
    help = tr('A path of nine leaves one. Link it to clear all that is around it.'),
    image = 'assets/images/specials/bomb.svg',
  },
}
