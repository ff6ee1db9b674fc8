local testing = require 'tools.testing'

---@param rows string[]
---@return string[]
local function matchesOn(rows)
  return testing.cells(testing.board(rows):calculateMatches())
end

testing.case('both diagonals match', function()
  testing.equal(matchesOn { 'R.R', '.R.', 'R.R' }, { '1,1 2,2 3,3', '1,3 2,2 3,1' })
end)

testing.case('so do those that start away from a corner', function()
  testing.equal(matchesOn { '.R..', 'B.R.', '.B.R', '..B.' }, { '1,2 2,3 3,4', '2,1 3,2 4,3' })
  testing.equal(matchesOn { '..R.', '.R.B', 'R.B.', '.B..' }, { '1,3 2,2 3,1', '2,4 3,3 4,2' })
end)

testing.case('rows still match, and a bent line does not', function()
  testing.equal(matchesOn { 'RRR', '...', '...' }, { '1,1 2,1 3,1' })
  testing.equal(matchesOn { 'R..', '.R.', 'R..' }, {})
end)

testing.case('a swap that makes a diagonal is a move', function()
  testing.wave({
    'R.. > _..',
    '.R. > ._.',
    '.R. > .._',
  }, 2, 3, 3, 3)
end)
