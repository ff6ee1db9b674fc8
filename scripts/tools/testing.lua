-- Helpers for `*_test.lua` files. A test file is a plain script: an error fails it.

local PlayState = require 'playstate'
local form = require 'saves.form'
local invariants = require 'tools.invariants'
local phases = require 'engine.move.phases'
local registry = require 'registry'
local scenes = require 'tools.scenes'
local seating = require 'engine.seating'
local tables = require 'engine.tables'
local traces = require 'tools.traces'

local testing = {
  board = scenes.board,
  scene = scenes.scene,
  refill = scenes.refill,
  wave = scenes.wave,
}

local FRAME, PATIENCE = 1 / 60, 120

---Fails unless the two are equal. Plain tables are compared by content, objects by identity.
---@param actual any
---@param expected any
---@param what? string
function testing.equal(actual, expected, what)
  if not tables.same(actual, expected) then
    local label = what and what .. ': ' or ''
    error(
      ('%sexpected %s, but got %s'):format(label, live.__show(expected), live.__show(actual)),
      2
    )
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
  local trace = traces.leftBy(board, action)
  if trace then
    error(trace, 2)
  end
end

---A game on a board drawn as for `testing.board`.
---@param rows string[]
---@param mode? string
---@param options? SceneOptions
---@return PlayState
function testing.play(rows, mode, options)
  local board = testing.board(rows, options)
  setmetatable(board, registry.modes:get(mode or 'zen').boardClass or getmetatable(board))
  seating.seat(board)
  return PlayState { mode = mode, board = board }
end

---A game in the form of a save, as "Keep as a test" writes it.
---@param saved table
---@return PlayState
function testing.resume(saved)
  saved.cursor = saved.cursor or { x = 1, y = 1 }
  local refusal = form.refusalOf(saved)
  return refusal and error(refusal.reason, 2) or form.open(saved)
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
  phases.runToRest(play, PATIENCE / FRAME, function()
    testing.wait(play, FRAME)
  end)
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

---Makes a move of any action, and waits for rest.
---@param play PlayState
---@param action string
---@param ... any
function testing.perform(play, action, ...)
  play:perform(action, ...)
  testing.finishMove(play)
end

---A simulated player at a whole new game, with no saves and the default settings. From this call on,
---nothing reaches the real ones.
---@param options? StartOptions
---@return Player
function testing.player(options)
  storage.__startEmpty()
  return require 'tools.player'(options)
end

return testing
