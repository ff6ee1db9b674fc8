-- The mode's page of the how-to-play screen.

return {
  {
    title = 'Step back',
    help = 'Go back one gem to take it off. Escape drops the whole path.',
    image = 'assets/images/ui/keys.svg',
  },
  {
    title = 'Line gem',
    help = 'A path of six leaves one. Link it to clear its row or column.',
    image = 'assets/images/specials/row.svg',
  },
  {
    title = 'Bomb',
    help = 'A path of nine leaves one. Link it to clear all that is around it.',
    image = 'assets/images/specials/bomb.svg',
  },
}
