local bigTiles = require 'engine.bigtiles'
local floors = require 'engine.clearing.floors'
local goalCount = require 'engine.levels.goalcount'
local legend = require 'engine.legend'
local recipes = require 'engine.recipes'
local registry = require 'registry'
local tally = require 'engine.clearing.tally'
local wording = require 'engine.wording'

---@param board Board
---@param tile Tile
---@param name string
---@return boolean
local function holds(board, tile, name)
  return tile.variety == name and not bigTiles.isFollower(tile)
    or tile.cover == name
    or board.cells[tile.gridY][tile.gridX].floor == name
end

---Whether a tile, such as a crate, has the piece inside it.
---@param tile? Tile
---@param name string
---@return boolean
local function hides(tile, name)
  return tile ~= nil and tile.__holds ~= nil and tile.__holds.variety == name
end

---@param board Board
---@param name string
---@return integer
local function countOn(board, name)
  local count = 0
  for y = 1, board.rows do
    for x = 1, board.columns do
      local tile = board.tiles[y][x]
      if board.cells[y][x].floor == name or tile and holds(board, tile, name) then
        count = count + 1
      end
      count = count + (hides(tile, name) and 1 or 0)
    end
  end
  return count
end

---This lists every cell of a boulder, though the goal counts it once.
---@param board Board
---@param name string
---@return Spot[]
local function cellsWith(board, name)
  local cells = {}
  for y = 1, board.rows do
    for x = 1, board.columns do
      local tile = board.tiles[y][x] or {}
      local isInTile = tile.variety == name or tile.cover == name or hides(tile, name)
      if isInTile or board.cells[y][x].floor == name then
        cells[#cells + 1] = { x = x, y = y }
      end
    end
  end
  return cells
end

---@param level Level
---@param name string
---@return number
local function countIn(level, name)
  local span = 1
  local cells = legend.countWhere(level, function(meaning)
    local isIt = meaning.piece and meaning.piece.name == name
    span = isIt and bigTiles.spanOf(meaning.piece) or span
    return isIt
  end)
  local hidden = legend.countWhere(level, function(meaning)
    return meaning.holds and recipes.read(meaning.holds).variety == name
  end)
  return cells / span ^ 2 + hidden
end

---@param name string
---@return Piece
local function pieceNamed(name)
  return registry.varieties.entries[name]
    or registry.covers.entries[name]
    or registry.floors.entries[name]
    or { name = name }
end

-- To a bot, a hit on the piece is worth this many gems.
local WORTH_OF_A_HIT = 3

---Makes the goal of ridding the board of one variety, cover or floor, or of `count` of them.
---@param name string
---@param text string What the player is told, such as 'Clear the ice'.
---@param image string
---@param countedText? string|fun(count: integer): string For a goal with a `count`. As text, it is such as 'Break %d crate%s'.
---@return Goal
return function(name, text, image, countedText)
  ---How many the goal asks for, or nil if it asks for all.
  ---@param goal LevelGoal
  ---@param level? Level
  ---@return integer?
  local function partOf(goal, level)
    if level and legend.brings(level, 'variety', name) then
      return goal.count or countIn(level, name) --[[@as integer]]
    end
    return level and goal.count and goal.count ~= countIn(level, name) and goal.count or nil
  end

  return {
    describe = function(goal, level, left)
      local count = partOf(goal, level)
      count = count and (left or count)
      if not count then
        return text
      elseif type(countedText) == 'function' then
        return countedText(count)
      elseif countedText then
        return countedText:format(count, count == 1 and '' or 's')
      end
      return tr.context('goal and count', '%s: %s', text, count)
    end,
    image = function()
      return image
    end,
    total = function(goal, level)
      return goal.count or countIn(level, name)
    end,
    left = function(goal, play)
      local count, standing = partOf(goal, play.stage), countOn(play.board, name)
      if not count then
        return standing
      end
      -- A mod may have taken some away with no wave.
      local gone = math.max(tally.of(play.board, name), countIn(play.stage, name) - standing)
      return math.max(0, count - gone)
    end,
    cellsLeft = function(_, play)
      return cellsWith(play.board, name)
    end,
    problem = function(goal, level)
      local count, noun = countIn(level, name), wording.nounOf(pieceNamed(name))
      if (goal.count or count == 0) and legend.brings(level, 'variety', name) then
        return goal.count == nil
            -- Translators: %s is a piece, such as 'moonstone'.
            and tr('only a spawner brings a %s, so say how many in `count`', noun)
          or goalCount.problemIn(goal)
      end
      -- Translators: %s is a piece, such as 'ice' or 'crate'.
      return goalCount.problemWith(goal, count, tr('the layout has no %s', noun))
    end,
    gathers = function(_, play, clearing)
      local gone = {}
      for _, tile in ipairs(clearing.removed) do
        local cell = play.board.cells[tile.gridY][tile.gridX]
        local outlasts = cell.floor == name and not floors.isOnLastLayer(cell)
        gone[#gone + 1] = holds(play.board, tile, name) and not outlasts and tile or nil
      end
      for _, tile in ipairs(clearing.chipped) do
        gone[#gone + 1] = tile.cover == name and not tile.__coverLayers and tile or nil
      end
      return gone
    end,
    worth = function(_, play, clearing)
      local hits = 0
      for _, tiles in ipairs { clearing.removed, clearing.chipped } do
        for _, tile in ipairs(tiles) do
          hits = hits + ((holds(play.board, tile, name) or hides(tile, name)) and 1 or 0)
        end
      end
      return hits * WORTH_OF_A_HIT
    end,
  }
end
