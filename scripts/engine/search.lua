-- Finds matches and swaps, and leaves no trace. Every answer comes from `Board:calculateMatches`,
-- `Board:areNeighbours` and `Board:swap`, so a mod that changes those changes these.

local expect = require 'engine.expect'
local neighbours = require 'engine.neighbours'

local search = {}

---The steps that every search tries, before any others that `Board:areNeighbours` allows.
search.directions = { { 1, 0 }, { 0, 1 } }

local MATCHES = 'false or a list of groups of tiles, such as { { a, b, c } }'

---How many cells a search may scan in one frame, so that a huge board causes no stall.
search.CELLS_PER_FRAME = 40000

---The swap that `hasMove` last found on each board. It often outlives a move, so it is tried first.
---@type table<Board, integer>
local lastFound = setmetatable({}, { __mode = 'k' })

---The steps of the search that is under way on each board.
---@type table<Board, integer[][]>
local stepsOn = setmetatable({}, { __mode = 'k' })

---Whether, in that search, a swap can make a match only in its own rows and columns.
---@type table<Board, boolean>
local isCalm = setmetatable({}, { __mode = 'k' })

---@param group Tile[]
---@return boolean
local function hasColor(group)
  for _, tile in ipairs(group) do
    if tile.color then
      return true
    end
  end
  return false
end

---Set while a swap is tried on such a board.
---@type Board?, Tile, Tile
local calmBoard, triedA, triedB

---@param board Board
---@param found any What `Board:calculateMatches` has given.
---@return Tile[][]|false
local function readMatches(board, found)
  -- Some versions of the course's game keep the matches, and only say whether there are any.
  if found == true then
    found = board.matches
    expect.table(found, board.calculateMatches, 'its matches, or keep them in self.matches')
  end
  -- A rule that compares colours finds nil == nil in three crates. That is no match.
  local matches = {}
  for _, group in ipairs(expect.table(found, board.calculateMatches, MATCHES)) do
    if hasColor(expect.tiles(group, board.calculateMatches, MATCHES)) then
      matches[#matches + 1] = group
    end
  end
  return #matches > 0 and matches
end

---What to tell `Board:calculateMatches`: the cells that have changed, if that is known.
---@param board Board
---@return integer? left, integer? top, integer? right, integer? bottom
local function changedCells(board)
  if board == calmBoard then
    local x, y, otherX, otherY = triedA.gridX, triedA.gridY, triedB.gridX, triedB.gridY
    return math.min(x, otherX), math.min(y, otherY), math.max(x, otherX), math.max(y, otherY)
  end
end

---The matches that stand on the board, with `board.matches` left as it was.
---@param board Board
---@return Tile[][]|false
function search.matches(board)
  local before = board.matches
  local found = board:calculateMatches(changedCells(board))
  local matches = found and readMatches(board, found) or false
  board.matches = before
  return matches
end

---Starts a search. Swaps are numbered from 1 to this, cell by cell and direction by direction.
---@param board Board
---@return integer
function search.swapCount(board)
  stepsOn[board] = neighbours.steps(board, search.directions)
  -- An edited swap may move more than two tiles, and an edited match may leave its row or column.
  local isKnown = expect.isBuiltIn(board.swap)
    and expect.isBuiltIn(board.isLegal)
    and expect.isBuiltIn(board.calculateMatches)
    and expect.isBuiltIn(board.scanLine)
  isCalm[board] = isKnown and not search.matches(board)
  return board.columns * board.rows * #stepsOn[board]
end

---Tries a swap, and puts it back.
---@param board Board
---@param a Tile
---@param b Tile
---@return boolean
function search.isLegal(board, a, b)
  local before = board.matches
  local legal = board:swap(a, b)
  board:swap(a, b, true)
  board.matches = before
  return legal
end

---The two tiles of a numbered swap, if it is a legal move.
---@param board Board
---@param number integer
---@return Tile[]?
function search.legalSwap(board, number)
  local directions = stepsOn[board] or neighbours.steps(board, search.directions)
  local direction = directions[(number - 1) % #directions + 1]
  local cell = math.floor((number - 1) / #directions)
  local x, y = cell % board.columns + 1, math.floor(cell / board.columns) + 1
  local a, b = board.tiles[y][x], board:tileAt(x + direction[1], y + direction[2])
  if not a or not b then
    return nil
  end
  calmBoard, triedA, triedB = isCalm[board] and board or nil, a, b
  local isLegal = search.isLegal(board, a, b)
  calmBoard = nil
  return isLegal and { a, b } or nil
end

---@param board Board
---@param limit? integer
---@param pause? fun() Called between two tries.
---@return Tile[][]
function search.moves(board, limit, pause)
  local moves = {}
  for number = 1, search.swapCount(board) do
    if pause then
      pause()
    end
    moves[#moves + 1] = search.legalSwap(board, number)
    if #moves == limit then
      break
    end
  end
  return moves
end

---Any legal swap, each as likely as the next.
---@param board Board
---@return Tile[]?
function search.randomSwap(board)
  -- Draws without putting back: the last number takes the place of each that is drawn.
  local numberAt = {}
  for left = search.swapCount(board), 1, -1 do
    local pick = math.effectRandom(left)
    local move = search.legalSwap(board, numberAt[pick] or pick)
    if move then
      return move
    end
    numberAt[pick] = numberAt[left] or left
  end
end

---Tries up to `count` of `total` swaps, going round from the one that was last found.
---@param board Board
---@param total integer
---@param skip integer
---@param count integer
---@return Tile[]?
local function lookAround(board, total, skip, count)
  local start = lastFound[board] or 1
  for offset = skip, math.min(skip + count, total) - 1 do
    local number = (start - 1 + offset) % total + 1
    local move = search.legalSwap(board, number)
    if move then
      lastFound[board] = number
      return move
    end
  end
end

---Some legal move, found quickly. Which one may differ after a reload, so no rule should use it.
---@param board Board
---@return Tile[]?
function search.hint(board)
  local total = search.swapCount(board)
  return lookAround(board, total, 0, total)
end

---Tells `done` whether a move exists: at once as a rule, or some frames later on a huge board.
---@param board Board
---@param done fun(found: boolean)
---@param tried? integer Private.
function search.hasMove(board, done, tried)
  tried = tried or 0
  local cells, total = board.columns * board.rows, search.swapCount(board)
  -- Where many steps are tried, most lead to no neighbour, and so cost no scan.
  local perFrame = math.ceil(search.CELLS_PER_FRAME / cells * total / (2 * cells))
  local found = lookAround(board, total, tried, perFrame) ~= nil
  if found or tried + perFrame >= total then
    return done(found)
  end
  Timer.after(0, function()
    search.hasMove(board, done, tried + perFrame)
  end)
end

---For a mod that calls `live.beginMove` itself.
---@param tiles Tile[]
---@return integer[][] cells Each is `{ x, y }`.
function search.cellsOf(tiles)
  local cells = {}
  for index, tile in ipairs(tiles) do
    cells[index] = { tile.gridX, tile.gridY }
  end
  return cells
end

return search
