local PlayState = require 'playstate'
local testing = require 'tools.testing'

testing.case('the deal is 10x6, in the first five colours', function()
  local board, seen = PlayState().board, {}
  for _, tile in ipairs(board:tilesIn()) do
    seen[tile.color] = true
  end
  testing.equal({ board.columns, board.rows }, { 10, 6 })
  testing.equal(seen, { true, true, true, true, true })
end)
