-- Finds matches and swaps, and leaves no trace. Every answer comes from the functions of board.lua, so
-- an edit or a mod that changes those changes these.

local blame = require 'engine.checks.blame'
local expect = require 'engine.checks.expect'
local isUnedited = require 'engine.checks.isunedited'
local neighbours = require 'engine.search.neighbours'
local unwatched = require 'engine.move.unwatched'

local search = {}

---The steps that every search tries, before any others that `Board:areNeighbours` allows.
search.directions = { { 1, 0 }, { 0, 1 } }

local MATCHES = 'false or a list of groups of tiles, such as { { a, b, c } }'
local SWAPS = 'a list of pairs of tiles'

---How many cells a search may scan in one frame, so that a huge board causes no stall.
search.CELLS_PER_FRAME = 40000

---The swap that `hasMove` last found on each board. It often outlives a move, so it is tried first.
---@type table<Board, integer>
local lastFound = setmetatable({}, { __mode = 'k' })

---The steps of the search that is under way on each board.
---@type table<Board, integer[][]>
local stepsOn = setmetatable({}, { __mode = 'k' })

---Whether the board is calm in that search: a swap can make a match only in its own rows and columns.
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

---Set while a swap is tried on a calm board.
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
  -- A calm board has no match, and a swap of two gems of one colour leaves it so.
  if board == calmBoard and triedA.color == triedB.color then
    return false
  end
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
  local isKnown = isUnedited(board.swap)
    and isUnedited(board.isLegal)
    and isUnedited(board.calculateMatches)
    and isUnedited(board.scanLine)
  isCalm[board] = isKnown and not search.matches(board)
  return board.columns * board.rows * #stepsOn[board]
end

---Tries a swap, and puts it back.
---@param board Board
---@param a Tile
---@param b Tile
---@return boolean
function search.isLegal(board, a, b)
  local before, x, y, otherX, otherY = board.matches, a.gridX, a.gridY, b.gridX, b.gridY
  local legal = board:swap(a, b)
  board:swap(a, b, true)
  board.matches = before
  if a.gridX ~= x or a.gridY ~= y or b.gridX ~= otherX or b.gridY ~= otherY then
    blame(board.swap, 'must put two tiles back when it swaps them again, as hints and bots do')
  end
  -- Whatever `swap` says, `PlayState:swap` makes none that `canSwap` refuses.
  return legal and board:canSwap(a, b)
end

---Asks about a swap during a search. On a calm board, only its rows and columns are then scanned.
---@generic T
---@param ask fun(board: Board, a: Tile, b: Tile): T
---@param board Board
---@param a Tile
---@param b Tile
---@return T
function search.trying(ask, board, a, b)
  calmBoard, triedA, triedB = isCalm[board] and board or nil, a, b
  local answer = ask(board, a, b)
  calmBoard = nil
  return answer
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
  return search.trying(search.isLegal, board, a, b) and { a, b } or nil
end

---The boards whose `findMoves` is running. A mod's version may itself call `search.hint`.
---@type table<Board, boolean?>
local isListing = setmetatable({}, { __mode = 'k' })

---What `Board:findMoves` gives.
---@param board Board
---@param limit? integer
---@return Tile[][]
function search.listed(board, limit)
  isListing[board] = true
  local swaps = board:findMoves(limit)
  isListing[board] = nil
  for _, swap in ipairs(expect.table(swaps, board.findMoves, SWAPS)) do
    expect.tiles(swap, board.findMoves, SWAPS)
  end
  return swaps
end

---The unedited `Board:findMoves` lists each `search.legalSwap`, so those can be tried one at a time.
---@param board Board
---@return boolean
local function needsNoList(board)
  return isUnedited(board.findMoves) or isListing[board] == true
end

---The number that `search.legalSwap` knows a swap by, if there is one.
---@param board Board
---@param a Tile
---@param b Tile
---@return integer?
local function numberOf(board, a, b)
  for place, step in ipairs(stepsOn[board]) do
    if b.gridX - a.gridX == step[1] and b.gridY - a.gridY == step[2] then
      return ((a.gridY - 1) * board.columns + a.gridX - 1) * #stepsOn[board] + place
    end
  end
end

---Starts a search among the swaps that `Board:findMoves` lists. They have the same numbers with the
---list as without it, so the same ones are found.
---@param board Board
---@return integer total
---@return fun(board: Board, number: integer): Tile[]? swapNumbered
function search.start(board)
  local total, byNumber = search.swapCount(board), {}
  if needsNoList(board) then
    return total, search.legalSwap
  end
  for _, swap in ipairs(search.listed(board)) do
    local number = swap[2] and numberOf(board, swap[1], swap[2])
    if not number then
      number, total = total + 1, total + 1
    end
    byNumber[number] = swap
  end
  return total, function(_, number)
    return byNumber[number]
  end
end

---The same as `search.listed`, for a search that takes several frames.
---@param board Board
---@param pause fun() Called between two tries.
---@return Tile[][]
function search.listedSlowly(board, pause)
  if not needsNoList(board) then
    return search.listed(board)
  end
  local swaps = {}
  for number = 1, search.swapCount(board) do
    pause()
    swaps[#swaps + 1] = search.legalSwap(board, number)
  end
  return swaps
end

---Any legal swap, each as likely as the next.
---@param board Board
---@return Tile[]?
function search.randomSwap(board)
  local total, swapNumbered = search.start(board)
  -- Draws without putting back: the last number takes the place of each that is drawn.
  local numberAt = {}
  for left = total, 1, -1 do
    local pick = math.effectRandom(left)
    local swap = swapNumbered(board, numberAt[pick] or pick)
    if swap then
      return swap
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
    local swap = search.legalSwap(board, number)
    if swap then
      lastFound[board] = number
      return swap
    end
  end
end

---The first legal swap.
---@param board Board
---@return Tile[]?
function search.hint(board)
  if not needsNoList(board) then
    -- A mod that filters the list may drop the one swap that a limit leaves.
    return search.listed(board, 1)[1] or search.listed(board)[1]
  end
  for number = 1, search.swapCount(board) do
    local swap = search.legalSwap(board, number)
    if swap then
      return swap
    end
  end
end

---Tells `done` whether a swap exists: at once as a rule, or some frames later on a huge board.
---@param board Board
---@param done fun(found: boolean)
---@param tried? integer Private.
function search.hasMove(board, done, tried)
  if not needsNoList(board) then
    return done(search.hint(board) ~= nil)
  end
  tried = tried or 0
  local cells, total = board.columns * board.rows, search.swapCount(board)
  -- Where many steps are tried, most lead to no neighbour, and so cost no scan.
  local perFrame = math.ceil(search.CELLS_PER_FRAME / cells * total / (2 * cells))
  local found = lookAround(board, total, tried, perFrame) ~= nil
  if found or tried + perFrame >= total then
    return done(found)
  end
  unwatched.after(0, function()
    search.hasMove(board, done, tried + perFrame)
  end)
end

return search
