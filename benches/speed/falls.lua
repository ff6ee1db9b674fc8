-- The time of one fall on boards with features.

local dealer = require 'engine.dealer'

local LEGEND = {
  r = { falls = 'right' },
  l = { falls = 'left' },
  a = { portal = 'b' },
  b = {},
}

-- Each gives the character of a cell.
local SHAPES = {
  {
    'crates to slide round',
    function(x, y)
      return x % 3 == 0 and y % 3 == 0 and 'x' or '.'
    end,
  },
  {
    'one winding stream',
    function(x, y, side)
      return y % 2 == 1 and (x < side and 'r' or '.') or x > 1 and 'l' or '.'
    end,
  },
  {
    'a portal under each column',
    function(x, y, side)
      return y == side and x < side and 'a' or y == 1 and x > 1 and 'b' or '.'
    end,
  },
}

local function boardOf(characterAt, side)
  local layout = {}
  for y = 1, side do
    layout[y] = ''
    for x = 1, side do
      layout[y] = layout[y] .. characterAt(x, y, side)
    end
  end
  return dealer.dealLevel { title = '', goals = {}, layout = layout, legend = LEGEND, slide = true }
end

---The fewest milliseconds of five falls, each after the loose tiles of the last rows have gone.
local function timeOf(board, rows)
  local least = math.huge
  for _ = 1, 5 do
    for _, tile in ipairs(board:tilesIn(1, board.rows - rows + 1)) do
      board.tiles[tile.gridY][tile.gridX] = tile:isFixed() and tile or nil
    end
    local started = os.clock()
    board:getFallingTiles()
    least = math.min(least, (os.clock() - started) * 1000)
  end
  return least
end

for _, shape in ipairs(SHAPES) do
  for _, side in ipairs { 8, 16, 32 } do
    local board = boardOf(shape[2], side)
    local line = '  %s, %dx%d: %.2f ms for a row, %.2f ms for the whole board'
    print(line:format(shape[1], side, side, timeOf(board, 1), timeOf(board, side)))
  end
end
