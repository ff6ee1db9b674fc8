-- The mode's page of the how-to-play screen.

return {
  {
    title = tr('The stack'),
    help = tr(
      'It climbs ever faster, and stops while gems clear. At the top you have a few seconds left.'
    ),
    image = 'assets/images/ui/clock.svg',
  },
  {
    -- Translators: Chain reactions.
    title = tr('Chains'),
    help = tr(
      'Gems hang for a moment over a clear. If they land in a line, it scores double, and so on.'
    ),
    image = 'assets/images/ui/star.svg',
  },
  {
    title = tr('Special gems'),
    help = tr('Four or five in a line, or two lines that cross, leave one. Match it to fire it.'),
    image = 'assets/images/specials/bomb.svg',
  },
  {
    title = tr('Keep moving'),
    help = tr('You can shove gems while others clear, hang or fall, to set up the next link.'),
    image = 'assets/images/ui/hand.svg',
  },
}
