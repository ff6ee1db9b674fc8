-- The mode's page of the how-to-play screen.

return {
  {
    title = 'Strike',
    help = 'Each red gem that you clear costs the witch one health. Take it all to win.',
    image = 'assets/images/gems/red.svg',
  },
  {
    title = 'Mana',
    help = 'Blue, green and yellow gems pay for spells: yours, or hers on her turn.',
    image = 'assets/images/gems/blue.svg',
  },
  {
    title = 'Another turn',
    help = 'A match of four or more lets that side move again.',
    image = 'assets/images/ui/star.svg',
  },
}
