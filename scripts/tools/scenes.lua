-- Boards drawn in letters, for tests. Mods reach these through tools.testing.

local Board = require 'board'
local Clearing = require 'engine.clearing'
local Tile = require 'tile'
local layouts = require 'engine.legend.layouts'
local legend = require 'engine.legend'
local registry = require 'registry'
local tables = require 'engine.tables'

local scenes = {}

local FIRST_FILLER, FILLER_COLORS = 4, 5

---What a board may have beside its rows, as in a level.
---@class SceneOptions
---@field legend? Legend
---@field slide? boolean
---@field buried? Relic[]

---@param rows string[]
---@param options? SceneOptions
---@param fill? fun(x: integer, y: integer): Tile Gives each cell a gem to draw over.
---@return Board
local function draw(rows, options, fill)
  options = options or {}
  local drawings = {}
  for y, row in ipairs(rows) do
    local number = 0
    for part in row:gmatch('%S+') do
      number = number + 1
      drawings[number] = drawings[number] or {}
      drawings[number][y] = part
    end
  end
  local board = Board(legend.measure(drawings[1], options.legend))
  for y = 1, board.rows do
    for x = 1, board.columns do
      board.tiles[y][x] = fill and drawings[1][y]:sub(x, x) ~= '#' and fill(x, y) or nil
    end
  end
  for _, drawing in ipairs(drawings) do
    legend.measure(drawing, options.legend)
    legend.draw(board, drawing, options.legend)
  end
  local level = { layout = drawings[#drawings], slide = options.slide, buried = options.buried }
  local problem = layouts.atCell(layouts.prepareFeatures(board, level --[[@as Level]]))
    or layouts.finish(board)
  return problem and error(problem, 3) or board
end

---Like `Board.fromRows`, but a second drawing after a space is laid over the first. The row
---`'RGB .*c'` is a red gem, a green bomb and a chained blue gem.
---@param rows string[]
---@param options? SceneOptions A portal's exit is looked for in the last drawing.
---@return Board
function scenes.board(rows, options)
  return draw(rows, options)
end

---Like `scenes.board`, but a '.' is a filler gem, so that only the case itself needs drawing.
---Fillers are never red, blue or green, and make no match and no move among themselves.
---@param rows string[]
---@param options? SceneOptions
---@return Board
function scenes.scene(rows, options)
  return draw(rows, options, function(x, y)
    return Tile(x, y, FIRST_FILLER + (x + 2 * y) % FILLER_COLORS)
  end)
end

---A board as a scene is drawn: '.' for a filler, '_' for an empty cell, and its own character
---for a special, a blocker or a covered gem.
---@param board Board
---@return string[]
local function picture(board)
  local rows = {}
  for y, row in ipairs(board:toRows()) do
    local characters = legend.characters(row)
    for x = 1, board.columns do
      local tile = board.tiles[y][x]
      if board:isEmpty(x, y) then
        characters[x] = '_'
      elseif tile and tile.color then
        local piece = tile.cover and registry.covers:get(tile.cover) or tile:kind()
        local plain = tile.color >= FIRST_FILLER and '.' or characters[x]
        characters[x] = legend.characters(piece.symbols or plain)[1]
      end
    end
    rows[y] = table.concat(characters)
  end
  return rows
end

---Decides the gems that a board's refills bring: column by column from the left, each from its
---lowest gap up. Once the letters are used up, the gems are random again.
---@param board Board
---@param letters string Such as 'RGB'.
function scenes.refill(board, letters)
  local colors = {}
  for index, tile in ipairs(Board.fromRows({ letters }):tilesIn()) do
    colors[index] = tile.color
  end
  function board.makeTile(_, x, y)
    return colors[1] and Tile(x, y, table.remove(colors, 1)) or Board.makeTile(board, x, y)
  end
end

---Checks what one wave does, before anything falls. Each row is a scene, then ' > ', then the
---picture that must be left: `'RR.R > ___.'`. The tile at x, y is first moved onto toX, toY;
---without those, the wave is one of a cascade.
---@param rows string[]
---@param x? integer
---@param y? integer
---@param toX? integer
---@param toY? integer
---@return Clearing
function scenes.wave(rows, x, y, toX, toY)
  local before, after = {}, {}
  for number, row in ipairs(rows) do
    before[number], after[number] = row:match('^(.*) > (.*)$')
    if not before[number] then
      error(("row %d needs a ' > ' between the scene and what is left"):format(number), 2)
    end
  end
  local board, swapped = scenes.scene(before), nil
  if x and y and toX and toY then
    swapped = { assert(board:tileAt(x, y)), (assert(board:tileAt(toX, toY))) }
    if not board:swap(swapped[1], swapped[2]) then
      error(('%d, %d onto %d, %d is not a legal move'):format(x, y, toX, toY), 2)
    end
  end
  local clearing = Clearing.ofWave(board, swapped)
  clearing:apply()
  local left = picture(board)
  if not tables.same(left, after) then
    error(('expected %s, but the wave left %s'):format(live.__show(after), live.__show(left)), 2)
  end
  return clearing
end

return scenes
