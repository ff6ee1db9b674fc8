-- Deals and shuffles. Both end with no match standing and a move to make, and both learn what a
-- match is from the board and what a move is from the mode, so they work under any rule.

local Board = require 'board'
local bounds = require 'engine.checks.bounds'
local expect = require 'engine.checks.expect'
local flowMap = require 'engine.flow.map'
local layouts = require 'engine.legend.layouts'
local moves = require 'engine.search.moves'
local rules = require 'rules'
local search = require 'engine.search'
local seating = require 'engine.seating'
local soundness = require 'engine.checks.soundness'

local dealer = {}

local SWAP_RULES =
  'what Board:swap, Board:calculateMatches and Board:findMoves return, rules.matchLength'

local MAX_PASSES = 400

-- Proving a board dead costs a scan for each tile, so a big board gets fewer tries than a small one.
local SCAN_BUDGET, FEWEST_TRIES, MOST_TRIES = 400000, 1, 300

---The game whose mode is dealing. A mode's `deal`, and mods that wrap the functions here, don't
---pass it on.
---@type PlayState?
local dealingFor

---The class of the boards that are being dealt.
---@return any
local function boardClass()
  return dealingFor and dealingFor.mode.boardClass or Board
end

---@param play? PlayState
---@return boolean
local function mayMatchesStand(play)
  return play ~= nil and play.mode.matches == false
end

---@param board Board
---@return Tile[]
local function looseGems(board)
  local gems = {}
  for _, tile in ipairs(board:tilesIn()) do
    if tile.color and not tile:isFixed() then
      gems[#gems + 1] = tile
    end
  end
  return gems
end

---Changes one tile of each match, over and over, until no match is left.
---@param board Board
---@param change fun(tile: Tile)
---@return boolean succeeded
local function breakMatches(board, change)
  for _ = 1, MAX_PASSES do
    local matches = search.matches(board)
    if not matches then
      return true
    end
    for _, match in ipairs(matches) do
      change(match[math.random(#match)])
    end
  end
  return false
end

---@param board Board
---@param play? PlayState Whose board it is. Without one, a move is a swap.
---@param scramble fun() Lays the whole board out anew.
---@param change fun(tile: Tile) Lays one tile out anew.
---@return 'done'|'matches'|'no move'
local function arrange(board, play, scramble, change)
  local tries = 0
  repeat
    tries = tries + 1
    scramble()
    if not mayMatchesStand(play) and not breakMatches(board, change) then
      return 'matches'
    elseif play and moves.exist(play) or not play and search.hint(board) then
      return 'done'
    end
    local cost = (#looseGems(board) + 1) * board.columns * board.rows
  until tries >= math.max(FEWEST_TRIES, math.min(SCAN_BUDGET / cost, MOST_TRIES))
  return 'no move'
end

---@param verb string
---@param board Board
---@param outcome string
local function giveUp(verb, board, outcome)
  local actions = dealingFor and table.concat(moves.namesIn(dealingFor.mode), ' or ') or 'swap'
  dealingFor = nil
  local causes = {
    matches = 'a match always remains. Try more colours or a stricter match rule',
    ['no move'] = ('no %s is ever a legal move. Check %s and the layout'):format(
      actions,
      actions == 'swap' and SWAP_RULES or "the action's `moves`"
    ),
  }
  local size = ('%dx%d board of %d'):format(board.columns, board.rows, board.colors or rules.colors)
  error(("can't %s a %s colours: %s"):format(verb, size, causes[outcome]), 0)
end

---@param board Board
---@param place? fun(x: integer, y: integer): 'empty'? With 'empty', no gem fills the cell.
---@return 'done'|'matches'|'no move'
local function tryToFill(board, place)
  ---@param x integer
  ---@param y integer
  local function fillCell(x, y)
    board.tiles[y][x] = nil
    local staysEmpty = place and place(x, y) == 'empty'
    if not staysEmpty and board:isEmpty(x, y) then
      board.tiles[y][x] = soundness.tile(board:makeTile(x, y), board.makeTile)
    end
  end
  local function fillAll()
    for y = 1, board.rows do
      for x = 1, board.columns do
        fillCell(x, y)
      end
    end
  end
  -- The board is the game's while it is filled, so that the mode's moves and specials count.
  local play = dealingFor or {}
  local own = play.board
  play.board = board
  local outcome = arrange(board, dealingFor, fillAll, function(tile)
    fillCell(tile.gridX, tile.gridY)
  end)
  play.board = own
  seating.follow(board)
  return outcome
end

---Fills every cell.
---@param board Board
---@param place? fun(x: integer, y: integer) Puts what belongs on a cell. A gem fills any it leaves.
---@return Board
function dealer.fill(board, place)
  local outcome = tryToFill(board, place)
  if outcome ~= 'done' then
    giveUp('deal', board, outcome)
  end
  return board
end

---Deals the board that `rules.lua` asks for.
---@return Board
function dealer.deal()
  local problem = bounds.problem()
  if problem then
    error(problem, 0)
  end
  return dealer.fill(boardClass()(rules.columns, rules.rows))
end

---@param level Level
---@return Board
function dealer.dealLevel(level)
  local board, held = layouts.bareBoard(level, boardClass())
  if not board then
    error(held, 2)
  end
  if not mayMatchesStand(dealingFor) then
    layouts.unplantMatches(board, held --[[@as table]])
  end
  ---@param x integer
  ---@param y integer
  ---@return 'empty'?
  local function place(x, y)
    return layouts.place(board, x, y, held[y][x])
  end
  -- If so much starts empty that there is no move, the cells that a fall would fill are dealt too.
  if board.__isFresh and tryToFill(board, place) == 'no move' then
    for _, gap in ipairs(flowMap.gapsIn(board)) do
      table.remove(held[gap.y][gap.x], 1)
    end
  end
  dealer.fill(board, place)
  local problem = layouts.finish(board)
  return problem and error(problem, 2) or board
end

---The board that a game's mode deals, with a move of that mode to make.
---@param play PlayState
---@return Board
function dealer.dealFor(play)
  dealingFor = play
  local board = play.mode.deal(play)
  dealingFor = nil
  soundness.board(expect.table(board, play.mode.deal, 'a Board', 'tilesIn'), play.mode.deal)
  return board
end

---Moves the loose gems about, in the data alone. If no order of them gives a move, they get new
---colours.
---@param board Board
---@param play? PlayState
---@return boolean found False if nothing can give this board a move.
function dealer.shuffle(board, play)
  local gems = looseGems(board)
  ---@param tile Tile
  local function move(tile)
    if #gems > 0 and tile.color and not tile:isFixed() then
      board:swap(tile, gems[math.random(#gems)], true)
    end
  end
  ---@param tile Tile
  local function recolor(tile)
    if tile.color then
      tile.color = soundness.tile(board:makeTile(tile.gridX, tile.gridY), board.makeTile).color
        or tile.color
    end
  end

  local outcome
  for _, change in ipairs { move, recolor } do
    outcome = arrange(board, play, function()
      for _, gem in ipairs(gems) do
        change(gem)
      end
    end, change)
    if outcome == 'done' then
      return true
    end
  end
  if outcome == 'matches' then
    giveUp('shuffle', board, outcome)
  end
  -- The game ends here, so no tween will bring the pixels after the data.
  seating.seat(board, gems)
  return false
end

return dealer
