-- Each case draws a scene, makes one move, and draws what the first wave leaves. A '.' is a gem
-- that plays no part, and a '_' is a gap. A second drawing on the right adds specials to gems.

local PlayState = require 'playstate'
local registry = require 'registry'
local rules = require 'rules'
local search = require 'engine.search'
local testing = require 'tools.testing'

local case, equal, scene, wave = testing.case, testing.equal, testing.scene, testing.wave

local function blastsOf(clearing)
  local names = {}
  for index, blast in ipairs(clearing.blasts) do
    names[index] = ('%s %d,%d'):format(blast.name, blast.origin.gridX, blast.origin.gridY)
  end
  table.sort(names)
  return names
end

-- Making specials

case('three make nothing', function()
  wave({ 'RR.R > ___.' }, 4, 1, 3, 1)
end)

case('four by a sideways swap make a row gem of their colour, on the moved tile', function()
  local clearing = wave({
    'R. > _.',
    'R. > _.',
    '.R > -.',
    'R. > _.',
  }, 2, 3, 1, 3)
  equal({ clearing.made[1].tile.variety, clearing.made[1].tile.color }, { 'row', 1 })
end)

case('four by a swap up or down make a column gem', function()
  wave({
    'B.BB > _|__',
    '.B.. > ....',
  }, 2, 2, 2, 1)
end)

case('the tile that is pushed aside counts as moved too', function()
  wave({
    'RGRRG > _|__G',
    'GRGG. > _|__.',
  }, 2, 2, 2, 1)
end)

case('an L makes a bomb', function()
  wave({
    '.R.. > ._..',
    '.R.. > ._..',
    'R.RR > .*__',
  }, 1, 3, 2, 3)
end)

case('a T makes a bomb', function()
  wave({
    '.R. > ...',
    'R.R > _*_',
    '.R. > ._.',
    '.R. > ._.',
  }, 2, 1, 2, 2)
end)

case('a + makes a bomb', function()
  wave {
    '.R. > ._.',
    'RRR > _*_',
    '.R. > ._.',
  }
end)

case('five in a line make a prism, which has no colour', function()
  local clearing = wave({
    'RR.RR > __@__',
    '..R.. > .....',
  }, 3, 2, 3, 1)
  equal({ clearing.made[1].tile.variety, clearing.made[1].tile.color }, { 'prism' })
  equal(scene({ '@@@R@RR' }):calculateMatches(), false)
end)

case('a prism outranks a bomb', function()
  wave({
    '..R.. > .....',
    'RR.RR > __@__',
    '..R.. > .._..',
    '..R.. > .._..',
  }, 3, 1, 3, 2)
end)

case('a bomb outranks a line', function()
  wave({
    '..R. > ....',
    'RR.R > __*_',
    '..R. > .._.',
    '..R. > .._.',
  }, 3, 1, 3, 2)
end)

case('in a cascade, a special appears at the crossing or in the middle', function()
  wave {
    'RRR.B > *__._',
    'R...B > _...|',
    'R...B > _..._',
    '....B > ...._',
    'GGGGG > __@__',
    'RRRR. > _-__.',
  }
end)

case('runs that lie side by side do not cross', function()
  wave {
    'RRR. > ___.',
    '.RRR > .___',
  }
end)

case('with rules.specials off, a match makes none', function()
  testing.with(rules, { specials = false }, function()
    wave { 'RRRRR > _____' }
  end)
end)

-- Firing

case('a matched row gem clears its row', function()
  wave {
    '.R... ..... > ._...',
    '.R... .-... > _____',
    '.R... ..... > ._...',
  }
end)

case('a matched column gem clears its column', function()
  wave {
    '... ... > .._',
    'RRR ..| > ___',
    '... ... > .._',
  }
end)

case('a matched bomb clears 3x3, or what the board has of it', function()
  wave {
    '..... ..... > .....',
    '..... ..... > .___.',
    'RRR.. ..*.. > ____.',
    '..... ..... > .___.',
    '..... ..... > .....',
  }
  wave {
    'RRR *.. > ___',
    '... ... > __.',
    '... ... > ...',
  }
end)

case('a special that is swapped into no match does not fire', function()
  local board = scene { '.-..*.' }
  equal(board:findMoves(), {})
end)

case('a special in a match of four fires, and the match still makes a new one', function()
  wave({
    '.R... ..... > ._...',
    'R.... -.... > _-___',
    '.R... ..... > ._...',
    '.R... ..... > ._...',
  }, 1, 2, 2, 2)
end)

case('a prism swapped with a gem clears itself and all of that colour, either way', function()
  local rows = {
    'R..B. > _..B.',
    '.@R.. > .__..',
    'B...R > B..._',
  }
  wave(rows, 2, 2, 3, 2)
  wave(rows, 3, 2, 2, 2)
end)

case("a prism's colour includes its specials, which fire", function()
  wave({
    '@R.. .... > __..',
    '.... .... > ....',
    '..R. ..-. > ____',
  }, 1, 1, 2, 1)
end)

case('a bomb that hits a special fires it, and so on down the chain', function()
  local clearing = wave {
    'RRR... ..*... > ____._',
    '...-.| ...... > ______',
    '...... ...... > ....._',
  }
  equal(blastsOf(clearing), { 'bomb 3,1', 'column 6,2', 'row 4,2' })
end)

case('specials side by side each fire exactly once', function()
  local clearing = wave {
    '...... ...... > __..__',
    'RRR.|* *--... > ______',
    '...... ...... > __..__',
  }
  equal(blastsOf(clearing), { 'bomb 1,2', 'bomb 6,2', 'column 5,2', 'row 2,2', 'row 3,2' })
  equal(#clearing.removed, 14)
end)

case('a blasted prism takes the commonest colour', function()
  wave {
    'RRR@. -.... > _____',
    'BGBGB ..... > _G_G_',
    'GBRB. ..... > G_R_.',
  }
end)

case('what a blast clears scores like a match', function()
  local play = PlayState { board = scene { 'RRR.. -....', '..... .....' } }
  play:calculateMatches()
  equal(play.score, 5 * 50)
end)

case('matches that form after a blast clear too', function()
  local play = PlayState {
    board = scene {
      '...B ....',
      'RRR. -...',
      '...B ....',
      '...B ....',
    },
  }
  testing.refill(play.board, 'RGRGRGR')
  play:calculateMatches()
  testing.finishMove(play)
  equal(play.score, 4 * 50 + 3 * 50 * 2)
end)

-- Pairs

case('any two specials make a legal move, which hints know', function()
  for first in ('-|*@'):gmatch('.') do
    for second in ('-|*@'):gmatch('.') do
      local board = scene { 'xxxx', 'x' .. first .. second .. 'x', 'xxxx' }
      equal(testing.cells(board:findMoves()), { '2,2 3,2' }, first .. second)
      equal(testing.cells { search.hint(board) }, { '2,2 3,2' }, first .. second)
    end
  end
end)

case('line + line clears the row and the column of the cell moved to', function()
  for _, pair in ipairs { '--', '-|', '||' } do
    wave({
      '.... > .._.',
      '.' .. pair .. '. > ____',
      '.... > .._.',
    }, 2, 2, 3, 2)
  end
  wave({
    '.... > ._..',
    '.||. > ____',
    '.... > ._..',
  }, 3, 2, 2, 2)
end)

case('line + bomb clears three rows and three columns', function()
  for _, pair in ipairs { '-*', '*|' } do
    wave({
      '...... > ..___.',
      '...... > ______',
      '..' .. pair .. '.. > ______',
      '...... > ______',
      '...... > ..___.',
    }, 3, 3, 4, 3)
  end
end)

case('bomb + bomb clears 5x5', function()
  wave({
    '....... > .......',
    '....... > ._____.',
    '...*... > ._____.',
    '...*... > ._____.',
    '....... > ._____.',
    '....... > ._____.',
    '....... > .......',
  }, 4, 3, 4, 4)
end)

case('prism + line turns that colour into lines, and fires them', function()
  wave({
    '@R... .-... > _____',
    '..... ..... > .....',
    '...R. ..... > _____',
    'B.... ..... > B....',
  }, 1, 1, 2, 1)
end)

case('prism + bomb turns that colour into bombs, and fires them', function()
  wave({
    '@R.... .*.... > __....',
    '...... ...... > __.___',
    '....R. ...... > ...___',
    '...... ...... > ...___',
  }, 2, 1, 1, 1)
end)

case('they fire even where the same swap matches them', function()
  wave({
    '@R. .-. > ___',
    'R.. ... > ___',
    'R.. ... > ___',
    '... ... > ...',
  }, 2, 1, 1, 1)
end)

case('prism + prism clears the board', function()
  wave({
    'R..-. > _____',
    '.@@.B > _____',
    '*.... > _____',
  }, 2, 2, 3, 2)
end)

case("a pair's blast fires the specials that it catches", function()
  wave({
    '--..| > _____',
    '..... > ._.._',
  }, 1, 1, 2, 1)
end)

case("a mod's special is made by rank, and pairs with the others", function()
  registry.varieties:register('corners', {
    symbols = '%',
    rank = 1.5,
    madeBy = function(shape)
      return shape.longest >= 4
    end,
    blast = function(board)
      return { board.tiles[1][1], board.tiles[board.rows][board.columns] }
    end,
  })
  wave { 'RRRR.BBBBB > _%__.__@__' }
  wave({
    '.... > _...',
    '.%-. > ____',
    '.... > ..._',
  }, 2, 2, 3, 2)
end)
