-- The plain gem and the four specials.

local registry = require 'registry'
local areas = require 'engine.areas'

-- Translators: Row gems and column gems, as in 'Fire 3 line gems'.
local LINE = tr.mark('line')

registry.varieties:register('plain', { noun = tr('gem') })

registry.varieties:register('row', {
  title = tr('Row gem'),
  noun = tr('row gem'),
  describeGoal = function(count)
    return tr.plural('Fire %s row gem', 'Fire %s row gems', count)
  end,
  help = tr('Match it to clear its row. A sideways swap into four in a line makes one.'),
  pattern = { '.o', '.o', '>.', '.o' },
  symbols = '-',
  image = 'assets/images/specials/row.svg',
  sound = 'line',
  family = LINE,
  rank = 1,
  madeBy = function(cluster)
    return cluster.longest >= 4 and cluster.horizontal
  end,
  blast = function(board, tile)
    return areas.rows(board, tile, 0)
  end,
})

registry.varieties:register('column', {
  title = tr('Column gem'),
  noun = tr('column gem'),
  describeGoal = function(count)
    return tr.plural('Fire %s column gem', 'Fire %s column gems', count)
  end,
  help = tr('Match it to clear its column. A swap up or down into four in a line makes one.'),
  pattern = { '..v.', 'oo.o' },
  symbols = '|',
  image = 'assets/images/specials/column.svg',
  sound = 'line',
  family = LINE,
  rank = 1,
  madeBy = function(cluster)
    return cluster.longest >= 4 and not cluster.horizontal
  end,
  blast = function(board, tile)
    return areas.columns(board, tile, 0)
  end,
})

registry.varieties:register('bomb', {
  title = tr('Bomb'),
  noun = tr('bomb'),
  describeGoal = function(count)
    return tr.plural('Fire %s bomb', 'Fire %s bombs', count)
  end,
  help = tr('Match it to clear all that is around it. An L, T or + makes one.'),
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
  title = tr('Prism'),
  noun = tr('prism'),
  describeGoal = function(count)
    return tr.plural('Fire %s prism', 'Fire %s prisms', count)
  end,
  help = tr('Swap it with a gem to clear that colour. Five in a line make one.'),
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
