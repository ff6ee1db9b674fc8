-- The pictures that the cells of pixel-sheet.png replace, in reading order.

-- stylua: ignore
return {
  'gems/red', 'gems/blue', 'gems/green', 'gems/yellow',
  'gems/purple', 'gems/orange', 'gems/cyan', 'gems/white',
  'specials/row', 'specials/column', 'specials/bomb', 'specials/prism',
  'blockers/crate1', 'blockers/crate2', 'blockers/crate3', 'blockers/crate4',
  'blockers/crate5', 'blockers/ice1', 'blockers/ice2', 'blockers/ice3',
  'blockers/ice4', 'blockers/ice5', 'blockers/chain', 'blockers/chain2',
  'blockers/chain3', 'blockers/chain4', 'blockers/chain5', 'blockers/moonstone',
  'blockers/exit', 'ui/star', 'ui/star-empty', 'ui/trophy',
  'ui/lock', 'ui/check', 'ui/hint', 'ui/pause',
  'ui/clock', 'ui/arrow', 'effects/spark', 'effects/shard',
}
