local testing = require 'tools.testing'

testing.case('a square is one group', function()
  local board = testing.board { 'GBY', 'ORR', 'PRR' }
  testing.equal(testing.cells(board:calculateMatches()), { '2,2 2,3 3,2 3,3' })
end)

testing.case('four crates are no square, nor are three gems and a hole', function()
  testing.equal(testing.board({ 'xxRR', 'xxR#' }):calculateMatches(), false)
end)

testing.case('a swap that makes a square clears it, and makes no special', function()
  testing.wave({
    'RR. > __.',
    'R.R > __.',
  }, 3, 2, 2, 2)
end)
