-- The board is data alone. It never draws, sounds, scores or starts a timer, so hints and bots
-- can try moves on it and put them back.

local Fall = require 'engine.flow.fall'
local Tile = require 'tile'
local combos = require 'engine.clearing.combos'
local features = require 'engine.features'
local flow = require 'engine.flow'
local legend = require 'engine.legend'
local rules = require 'rules'
local search = require 'engine.search'
local seating = require 'engine.seating'
local soundness = require 'engine.checks.soundness'

local NO_COLOR = 0

---What stays in place while tiles pass through.
---@class Cell
---@field hole? boolean No tile ever rests here.
---@field floor? string The name of an entry in `registry.floors`, such as 'ice'.
---@field layers? integer Of the floor.
---@field [string] any

---@class Board
---@field columns integer
---@field rows integer
---@field colors? integer Nil to follow `rules.colors`.
---@field tiles (Tile?)[][] Read as `tiles[y][x]`. Nil where there is no tile.
---@field cells Cell[][] Read as `cells[y][x]`.
---@field matches Tile[][]|false What `calculateMatches` last found.
---@field allowsGaps? boolean Set it, on one board or on `Board`, if cells may stay empty at rest.
---@field hasGravity? boolean With false, a move leaves gaps as they are, for your own rules to fill.
---@field cellShape? number[] A cell's corners, as `{ x1, y1, x2, y2, ... }` from its top left. The default is a square.
---@field viewport? Box All that is shown, in board units. The default is the room that the cells take at first.
---@field __slides? boolean Fixed tiles stop a fall, and gems slide round them.
---@field __isFresh? boolean Nothing has cleared yet, so the cells that start empty may still be.
---@field [string] any
---@overload fun(columns: integer, rows: integer, colors?: integer): Board
local Board = Class {}

---Makes an empty board.
---@param columns integer
---@param rows integer
---@param colors? integer
function Board:init(columns, rows, colors)
  self.columns, self.rows, self.colors = columns, rows, colors
  self.tiles, self.cells = {}, {}
  self.matches = false
  for y = 1, rows do
    self.tiles[y], self.cells[y] = {}, {}
    for x = 1, columns do
      self.cells[y][x] = {}
    end
  end
end

---Makes a board exactly as drawn, such as `{ 'RRGB', 'GBRY', 'Y.OP' }`. A '.' is empty.
---@param rows string[]
---@return Board
function Board.fromRows(rows)
  local board = Board(legend.measure(rows))
  legend.draw(board, rows)
  seating.seat(board)
  return board
end

---@return string[]
function Board:toRows()
  return legend.rowsOf(self)
end

---What `print` shows.
---@return string
function Board:__tostring()
  return table.concat(self:toRows(), '\n')
end

---Every new gem comes from here, in the deal and in the refill.
---@param x integer
---@param y integer
---@return Tile
function Board:makeTile(x, y)
  return Tile(x, y, math.random(self.colors or rules.colors))
end

---Like `tiles[y][x]`, but safe to ask about a place off the board.
---@param x integer
---@param y integer
---@return Tile?
function Board:tileAt(x, y)
  return self.tiles[y] and self.tiles[y][x]
end

---The top left of a cell, in board units. All that is drawn or pointed at asks this. The answer may
---change with time, and no rule depends on it.
---@param x integer
---@param y integer
---@return number x
---@return number y
function Board:cellPosition(x, y)
  return (x - 1) * Tile.SIZE, (y - 1) * Tile.SIZE
end

---The tiles in a rectangle of cells, which may overhang the board. The default is all of them.
---@param left? integer
---@param top? integer
---@param right? integer
---@param bottom? integer
---@return Tile[]
function Board:tilesIn(left, top, right, bottom)
  local found = {}
  for y = top or 1, bottom or self.rows do
    for x = left or 1, right or self.columns do
      found[#found + 1] = self:tileAt(x, y)
    end
  end
  return found
end

---True for a cell that is waiting for a tile.
---@param x integer
---@param y integer
---@return boolean
function Board:isEmpty(x, y)
  return not self.tiles[y][x] and not self.cells[y][x].hole
end

local SIDES = { { 0, -1 }, { -1, 0 }, { 1, 0 }, { 0, 1 } }

---The steps from a tile to those that touch it. A match breaks the crates there.
---@param _ Tile
---@return integer[][]
function Board:stepsBeside(_)
  return SIDES
end

---Whether two tiles are near enough to swap.
---@param a Tile
---@param b Tile
---@return boolean
function Board:areNeighbours(a, b)
  return math.abs(a.gridX - b.gridX) + math.abs(a.gridY - b.gridY) == 1
end

---Whether a player may even try this swap.
---@param a Tile
---@param b Tile
---@return boolean
function Board:canSwap(a, b)
  local areFree = self:areNeighbours(a, b) and not a:isFixed() and not b:isFixed()
  return areFree and not features.isWallBetween(self, a, b)
end

---Whether a swap that has just been made may stay.
---@param a Tile
---@param b Tile
---@return boolean
function Board:isLegal(a, b)
  return combos.find(a, b) ~= nil or search.matches(self) ~= false
end

---Exchanges two tiles in the data. Swapping them again undoes it.
---@param a Tile
---@param b Tile
---@param isUndo? boolean True if the caller needs no answer, as when it puts the tiles back.
---@return boolean legal
function Board:swap(a, b, isUndo)
  -- The grid coordinates change first, because they say where each tile goes in the array.
  a.gridX, b.gridX = b.gridX, a.gridX
  a.gridY, b.gridY = b.gridY, a.gridY
  self.tiles[a.gridY][a.gridX] = a
  self.tiles[b.gridY][b.gridX] = b
  return not isUndo and self:canSwap(a, b) and self:isLegal(a, b)
end

---Walks `length` cells from x, y and adds each run of one colour to `matches`.
---@param matches Tile[][]
---@param x integer
---@param y integer
---@param stepX integer
---@param stepY integer
---@param length integer
function Board:scanLine(matches, x, y, stepX, stepY, length)
  local tiles, shortest = self.tiles, rules.matchLength
  local colorToMatch, matchNum = NO_COLOR, 0
  -- One step past the end, so that a run which touches the edge is collected like any other.
  for step = 1, length + 1 do
    local tile = step <= length and tiles[y][x]
    local color = tile and tile.color or NO_COLOR
    if color == colorToMatch then
      matchNum = matchNum + 1
    else
      if matchNum >= shortest and colorToMatch ~= NO_COLOR then
        local match = {}
        for back = matchNum, 1, -1 do
          match[#match + 1] = tiles[y - back * stepY][x - back * stepX]
        end
        matches[#matches + 1] = match
      end
      colorToMatch, matchNum = color, 1
    end
    x, y = x + stepX, y + stepY
  end
end

---The one definition of a match. Replace it, and hints, deals, shuffles and bots all follow.
---A search may say which cells it has changed, to save time. A rule of your own can ignore that.
---@param left? integer
---@param top? integer
---@param right? integer
---@param bottom? integer
---@return Tile[][]|false matches A group for each run, so a cross is two groups.
function Board:calculateMatches(left, top, right, bottom)
  local matches = {}
  for y = top or 1, bottom or self.rows do
    self:scanLine(matches, 1, y, 1, 0, self.columns)
  end
  for x = left or 1, right or self.columns do
    self:scanLine(matches, x, 1, 0, 1, self.rows)
  end
  self.matches = #matches > 0 and matches
  return self.matches
end

---Takes tiles off the board. A wave calls it with its matches, and a group for each blast. They have
---been scored by then, so more tiles count only if `calculateMatches` adds them.
---@param matches? Tile[][] The default is `self.matches`.
function Board:removeMatches(matches)
  for _, match in ipairs(matches or self.matches or {}) do
    for _, tile in ipairs(match) do
      self.tiles[tile.gridY][tile.gridX] = nil
    end
  end
  self.matches = false
end

-- Which way is down, for the loops below. It can also be 'up', 'left' or 'right'.
flow.gravity = 'down'

---The tween that brings a tile's picture to its cell.
---@param board Board
---@param tile Tile
---@return table<string, number>
local function tweenFor(board, tile)
  local x, y = board:cellPosition(tile.gridX, tile.gridY)
  return { x = x ~= tile.x and x or nil, y = y ~= tile.y and y or nil }
end

---Drops tiles into the gaps and refills the board. The data is final at once; pass the result to
---`Timer.tween` to bring the pixels after it.
---@return table<Tile, table<string, number>>
function Board:getFallingTiles()
  -- `fall` knows what lies above a cell, with any holes, walls, portals, currents and slides.
  local fall, tweens = Fall(self), {}

  -- One round is enough, unless the board has slides.
  repeat
    -- From the bottom up, each gap takes the nearest tile above it, so the tiles stay in order.
    for _, gap in ipairs(fall.bottomUp) do
      local above = self:isEmpty(gap.x, gap.y) and fall:nearestAbove(gap)
      if above then
        local tile = self.tiles[above.y][above.x] --[[@as Tile]]
        fall:trace(tile, gap)
        tile.gridX, tile.gridY = gap.x, gap.y
        self.tiles[gap.y][gap.x], self.tiles[above.y][above.x] = tile, nil
        tweens[tile] = tweenFor(self, tile)
      end
    end

    -- New tiles fill the gaps that are left. They start off the board, in the order of landing.
    for _, gap in ipairs(fall.bottomUp) do
      if self:isEmpty(gap.x, gap.y) and fall:isOpenAbove(gap) then
        local tile = soundness.tile(self:makeTile(gap.x, gap.y), self.makeTile)
        fall:bringIn(tile, gap)
        self.tiles[gap.y][gap.x] = tile
        tweens[tile] = tweenFor(self, tile)
      end
    end
  until fall:isOver()

  return tweens
end

---Each legal swap once, as `{ a, b }`. Hints, deals, bots and the check for a dead board follow it.
---@param limit? integer Stops after this many.
---@return Tile[][]
function Board:findMoves(limit)
  local moves = {}
  for number = 1, search.swapCount(self) do
    -- This makes the swap, and puts it back. It gives nil for one that is not legal.
    moves[#moves + 1] = search.legalSwap(self, number)
    if #moves == limit then
      break
    end
  end
  return moves
end

return Board
