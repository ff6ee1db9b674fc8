-- The mode's page of the how-to-play screen.

return {
  {
    title = tr('Match'),
    help = tr('Three of a colour in a line clear. A turn costs a move, match or no match.'),
    image = 'assets/images/gems/red.svg',
  },
  {
    title = tr('Stuck blocks'),
    help = tr('A block with a chain, a crate or a hole in it does not turn.'),
    image = 'assets/images/blockers/chain.svg',
  },
  {
    title = tr('Prism'),
    help = tr('Turn one to clear the commonest colour.'),
    image = 'assets/images/specials/prism.svg',
  },
}
