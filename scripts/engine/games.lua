-- Which game a board or a tile is in. Neither has a field for that, so that both stay data which a mod
-- can copy or print. Private.

local rules = require 'rules'

local games = {}

---@type table<PlayState, boolean>
local all = setmetatable({}, { __mode = 'k' })

---The one that was last found. It is nearly always the next answer too.
---@type PlayState?
local latest

---Call it as a game is made, or takes its turn.
---@param play PlayState
function games.add(play)
  all[play], latest = true, play
end

---@generic T
---@param holds fun(board: Board?, subject: T): any
---@param subject T
---@return PlayState?
local function find(holds, subject)
  if latest and holds(latest.board, subject) then
    return latest
  end
  for play in pairs(all) do
    if holds(play.board, subject) then
      latest = play
      return play
    end
  end
end

---@param board? Board
---@return PlayState?
function games.of(board)
  return board and find(rawequal, board)
end

---@param board? Board
---@param tile Tile
---@return any
local function hasTile(board, tile)
  local row = board and board.tiles and board.tiles[tile.gridY]
  return row and row[tile.gridX] == tile
end

---@param tile Tile
---@return Board?
function games.boardOf(tile)
  local play = find(hasTile, tile)
  return play and play.board
end

---A mode's own switch counts before that of the rules.
---@param mode? Mode
---@return boolean
function games.hasSpecials(mode)
  if mode and type(mode.specials) == 'boolean' then
    return mode.specials --[[@as boolean]]
  end
  return rules.specials
end

---@param board Board
---@return boolean
function games.hasSpecialsOn(board)
  local play = games.of(board)
  return games.hasSpecials(play and play.mode)
end

return games
