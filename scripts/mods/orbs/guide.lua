-- The mode's page of the how-to-play screen.

return {
  {
    title = tr('Push'),
    help = tr(
      'Each gem that you pass takes the cell that you came from. Go round in loops to sort them.'
    ),
    image = 'assets/images/gems/blue.svg',
  },
  {
    title = tr('Four seconds'),
    help = tr(
      'They start with your first step, so plan before it. Nothing clears until you let go.'
    ),
    image = 'assets/images/ui/clock.svg',
  },
  {
    title = tr('Combos'),
    help = tr(
      'Each match of a move scores 100 more than the one before. There are no special gems.'
    ),
    image = 'assets/images/ui/star.svg',
  },
}
