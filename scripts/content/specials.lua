-- The plain gem and the four specials.

local registry = require 'registry'
local areas = require 'engine.areas'

registry.varieties:register('plain', {})

registry.varieties:register('row', {
  title = 'Row gem',
  help = 'Match it to clear its row. A sideways swap into four in a line makes one.',
  pattern = { '.o', '.o', '>.', '.o' },
  symbols = '-',
  image = 'assets/images/specials/row.svg',
  sound = 'line',
  family = 'line',
  rank = 1,
  madeBy = function(cluster)
    return cluster.longest >= 4 and cluster.horizontal
  end,
  blast = function(board, tile)
    return areas.rows(board, tile, 0)
  end,
})

registry.varieties:register('column', {
  title = 'Column gem',
  help = 'Match it to clear its column. A swap up or down into four in a line makes one.',
  pattern = { '..v.', 'oo.o' },
  symbols = '|',
  image = 'assets/images/specials/column.svg',
  sound = 'line',
  family = 'line',
  rank = 1,
  madeBy = function(cluster)
    return cluster.longest >= 4 and not cluster.horizontal
  end,
  blast = function(board, tile)
    return areas.columns(board, tile, 0)
  end,
})

registry.varieties:register('bomb', {
  title = 'Bomb',
  help = 'Match it to clear all that is around it. An L, T or + makes one.',
  pattern = { '.o..', '.o..', '>.oo' },
  symbols = '*',
  image = 'assets/images/specials/bomb.svg',
  sound = 'bomb',
  pacing = { charge = 0.6 },
  rank = 2,
  madeBy = function(cluster)
    return cluster.crossing ~= nil
  end,
  blast = function(board, tile)
    return areas.square(board, tile, 1)
  end,
})

registry.varieties:register('prism', {
  title = 'Prism',
  help = 'Swap it with a gem to clear that colour. Five in a line make one.',
  pattern = { '..v..', 'oo.oo' },
  symbols = '@',
  image = 'assets/images/specials/prism.svg',
  sound = 'prism',
  pacing = { charge = 1.8, perCell = 0.32 },
  colorless = true,
  rank = 3,
  madeBy = function(cluster)
    return cluster.longest >= 5
  end,
  -- A swapped prism is a combo. This is what one does when a blast catches it.
  blast = function(board, _, clearing)
    return areas.color(board, areas.commonestColor(board, clearing.isHit))
  end,
})
