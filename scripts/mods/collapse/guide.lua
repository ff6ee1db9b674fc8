-- The mode's page of the how-to-play screen.

return {
  {
    title = tr('Line gem'),
    help = tr('A group of five leaves one. It clears its row or column.'),
    image = 'assets/images/specials/row.svg',
  },
  {
    title = tr('Bomb'),
    help = tr('A group of seven leaves one. It clears all that is around it.'),
    image = 'assets/images/specials/bomb.svg',
  },
  {
    title = tr('Prism'),
    help = tr('A group of ten leaves one. It clears the commonest colour.'),
    image = 'assets/images/specials/prism.svg',
  },
}
