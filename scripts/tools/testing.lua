-- Helpers for `*_test.lua` files. A test file is a plain script: an error fails it.

local Board = require 'board'
local Clearing = require 'engine.clearing'
local PlayState = require 'playstate'
local Tile = require 'tile'
local invariants = require 'tools.invariants'
local legend = require 'engine.legend'
local registry = require 'registry'

local testing = {}

local FRAME, PATIENCE = 1 / 60, 120
local FIRST_FILLER, FILLER_COLORS = 4, 5

---@param value any
---@return string
local function show(value)
  if type(value) == 'string' then
    return "'" .. value .. "'"
  elseif type(value) ~= 'table' or getmetatable(value) then
    return tostring(value)
  end
  local parts, named = {}, {}
  for index, item in ipairs(value) do
    parts[index] = show(item)
  end
  for key, item in pairs(value) do
    if not parts[key] then
      named[#named + 1] = tostring(key) .. ' = ' .. show(item)
    end
  end
  table.sort(named)
  for _, part in ipairs(named) do
    parts[#parts + 1] = part
  end
  return '{ ' .. table.concat(parts, ', ') .. ' }'
end

---@param a any
---@param b any
---@return boolean
local function same(a, b)
  if type(a) ~= 'table' or type(b) ~= 'table' or getmetatable(a) or getmetatable(b) then
    return a == b
  end
  for key in pairs(a) do
    if b[key] == nil then
      return false
    end
  end
  for key, item in pairs(b) do
    if not same(a[key], item) then
      return false
    end
  end
  return true
end

---Fails unless the two are equal. Plain tables are compared by content, objects by identity.
---@param actual any
---@param expected any
---@param what? string
function testing.equal(actual, expected, what)
  if not same(actual, expected) then
    local label = what and what .. ': ' or ''
    error(('%sexpected %s, but got %s'):format(label, show(expected), show(actual)), 2)
  end
end

---Fails unless `action` raises an error that contains `text`.
---@param text string
---@param action function
function testing.fails(text, action)
  local succeeded, message = pcall(action)
  if succeeded then
    error(("expected an error with '%s', but there was none"):format(text), 2)
  elseif not tostring(message):find(text, 1, true) then
    error(("expected an error with '%s', but got: %s"):format(text, tostring(message)), 2)
  end
end

---Runs one named case, with no timer left over and the same random numbers each time.
---@param name string
---@param body fun()
function testing.case(name, body)
  Timer.clear()
  math.randomseed(1)
  body()
  print('ok: ' .. name)
end

---Runs `body` with some fields of a table changed, and then puts the old values back.
---@param object table Such as `rules` or `Board`.
---@param fields table<string, any>
---@param body fun()
function testing.with(object, fields, body)
  local before = {}
  for name, value in pairs(fields) do
    before[name], object[name] = rawget(object, name), value
  end
  body()
  for name in pairs(fields) do
    object[name] = before[name]
  end
end

---@param rows string[]
---@param fill? fun(x: integer, y: integer): Tile Gives each cell a gem to draw over.
---@return Board
local function draw(rows, fill)
  local drawings = {}
  for y, row in ipairs(rows) do
    local number = 0
    for part in row:gmatch('%S+') do
      number = number + 1
      drawings[number] = drawings[number] or {}
      drawings[number][y] = part
    end
  end
  local board = Board(legend.measure(drawings[1]))
  for y = 1, board.rows do
    for x = 1, board.columns do
      board.tiles[y][x] = fill and drawings[1][y]:sub(x, x) ~= '#' and fill(x, y) or nil
    end
  end
  for _, drawing in ipairs(drawings) do
    legend.measure(drawing)
    legend.draw(board, drawing)
  end
  return board
end

---Like `Board.fromRows`, but a second drawing after a space is laid over the first. The row
---`'RGB .*c'` is a red gem, a green bomb and a chained blue gem.
---@param rows string[]
---@return Board
function testing.board(rows)
  return draw(rows)
end

---Like `testing.board`, but a '.' is a filler gem, so that only the case itself needs drawing.
---Fillers are never red, blue or green, and make no match and no move among themselves.
---@param rows string[]
---@return Board
function testing.scene(rows)
  return draw(rows, function(x, y)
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
function testing.refill(board, letters)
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
function testing.wave(rows, x, y, toX, toY)
  local before, after = {}, {}
  for number, row in ipairs(rows) do
    before[number], after[number] = row:match('^(.*) > (.*)$')
    if not before[number] then
      error(("row %d needs a ' > ' between the scene and what is left"):format(number), 2)
    end
  end
  local board, swapped = testing.scene(before), nil
  if x and y and toX and toY then
    swapped = { assert(board:tileAt(x, y)), (assert(board:tileAt(toX, toY))) }
    if not board:swap(swapped[1], swapped[2]) then
      error(('%d, %d onto %d, %d is not a legal move'):format(x, y, toX, toY), 2)
    end
  end
  local clearing = Clearing.ofWave(board, swapped)
  clearing:apply()
  local left = picture(board)
  if not same(left, after) then
    error(('expected %s, but the wave left %s'):format(show(after), show(left)), 2)
  end
  return clearing
end

---Groups of tiles, such as matches or moves, as sorted text: `{ '1,1 2,1 3,1' }`.
---@param groups Tile[][]|false
---@return string[]
function testing.cells(groups)
  local texts = {}
  for index, group in ipairs(groups or {}) do
    local cells = {}
    for place, tile in ipairs(group) do
      cells[place] = tile.gridX .. ',' .. tile.gridY
    end
    table.sort(cells)
    texts[index] = table.concat(cells, ' ')
  end
  table.sort(texts)
  return texts
end

---Fails if `action` changes a tile, a cell, `board.matches` or the state of `math.random`.
---@param board Board
---@param action fun()
function testing.leavesNoTrace(board, action)
  local function describe()
    local facts = { random = math.getRandomState(), matches = tostring(board.matches) }
    for y = 1, board.rows do
      for x = 1, board.columns do
        local tile, fields = board.tiles[y][x], {}
        for name, value in pairs(tile or {}) do
          fields[name] = value
        end
        facts[x .. ',' .. y] = show { tostring(tile), fields, board.cells[y][x] }
      end
    end
    return facts
  end
  local before = describe()
  action()
  for name, fact in pairs(describe()) do
    if fact ~= before[name] then
      error(('%s changed from %s to %s'):format(name, before[name], fact), 2)
    end
  end
end

---A game on a board drawn as for `testing.board`.
---@param rows string[]
---@param mode? string
---@return PlayState
function testing.play(rows, mode)
  return PlayState { mode = mode, board = testing.board(rows) }
end

---@param play PlayState
---@param seconds number
function testing.wait(play, seconds)
  for _ = 1, math.floor(seconds / FRAME + 0.5) do
    Timer.update(FRAME)
    play:update(FRAME)
  end
end

---Runs frames until the board is at rest, and checks that it is whole.
---@param play PlayState
function testing.finishMove(play)
  local waited = 0
  while not play.canInput and not play.result and waited < PATIENCE do
    testing.wait(play, FRAME)
    waited = waited + FRAME
  end
  local problem = invariants.problemWith(play)
  if problem then
    error(problem, 2)
  end
end

---Moves the tile at x, y onto toX, toY, and waits for rest.
---@param play PlayState
---@param x integer
---@param y integer
---@param toX integer
---@param toY integer
function testing.move(play, x, y, toX, toY)
  play:swap(assert(play.board:tileAt(x, y)), assert(play.board:tileAt(toX, toY)))
  testing.finishMove(play)
end

return testing
