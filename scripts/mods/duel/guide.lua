-- The mode's page of the how-to-play screen.

return {
  {
    title = tr('Strike'),
    help = tr('Each red gem that you clear costs the witch one health. Take it all to win.'),
    image = 'assets/images/gems/red.svg',
  },
  {
    title = tr('Mana'),
    help = tr('Blue, green and yellow gems pay for spells: yours, or hers on her turn.'),
    image = 'assets/images/gems/blue.svg',
  },
  {
    title = tr('Another turn'),
    help = tr('A match of four or more lets that side move again.'),
    image = 'assets/images/ui/star.svg',
  },
}
