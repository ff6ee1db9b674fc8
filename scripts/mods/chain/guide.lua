-- The mode's page of the how-to-play screen.

return {
  {
    title = tr('Step back'),
    help = tr('Go back one gem to take it off. Escape drops the whole path.'),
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
