-- The mode's page of the how-to-play screen.

return {
  {
    title = 'Three lines',
    help = 'Swap a gem with any of its six neighbours. Lines run up and down, or along either slant.',
    image = 'assets/images/gems/orange.svg',
  },
  {
    title = 'Keys',
    help = 'Press Enter on a gem, and then on its neighbour. Some neighbours are two arrows away.',
    image = 'assets/images/ui/keys.svg',
  },
  {
    title = 'Four in a line',
    help = 'On a slant, they leave a gem that clears both slants. Upright, one that clears its column.',
    image = 'assets/images/specials/row.svg',
  },
  {
    title = 'Bomb',
    help = 'Two lines that cross leave one. It clears the six cells around it.',
    image = 'assets/images/specials/bomb.svg',
  },
  {
    title = 'Prism',
    help = 'Five in a line leave one. Swap it with a gem to clear that colour.',
    image = 'assets/images/specials/prism.svg',
  },
}
