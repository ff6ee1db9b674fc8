-- The mode's page of the how-to-play screen.

return {
  {
    title = tr('Rounds'),
    help = tr('Score the points of a round before its moves run out, or the run ends.'),
    image = 'assets/images/ui/trophy.svg',
  },
  {
    title = tr('Perks'),
    help = tr('Choose one after each round, and keep it. Two of a kind both count.'),
    image = 'assets/images/ui/star.svg',
  },
}
