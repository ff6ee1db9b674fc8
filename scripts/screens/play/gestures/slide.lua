-- The gesture 'slide': drag a row or a column, or pick a tile and then the cell that it slides to.

local events = require 'events'
local moves = require 'engine.search.moves'
local prompts = require 'screens.prompts'
local registry = require 'registry'
local rules = require 'rules'
local swap = require 'screens.play.gestures.swap'

---@type Gesture
local slide = {
  help = function()
    return input.isGamepadInUse()
        and tr('Press %1$s, move the line, and press %1$s.', prompts.of('confirm'))
      or tr('Drag the line. Or press %1$s, move it, and press %1$s.', prompts.of('confirm'))
  end,
  gives = { least = 2, most = 2, words = 'two tiles' },
  selects = true,
  showsWay = true,
}

-- How far the pointer must go before the line follows it, in cells.
local SLACK = 0.15

---The tiles that can move in the row or the column of one. They pass over holes and fixed tiles.
---@param board Board
---@param from Tile
---@param isRow boolean
---@return Tile[] line
---@return table<Tile, integer> places In the line.
local function lineOf(board, from, isRow)
  local line, places = {}, {}
  local all = isRow and board:tilesIn(1, from.gridY, board.columns, from.gridY)
    or board:tilesIn(from.gridX, 1, from.gridX, board.rows)
  for _, tile in ipairs(all) do
    if not tile:isFixed() then
      line[#line + 1], places[tile] = tile, #line + 1
    end
  end
  return line, places
end

---Equal for two slides that shift one line equally far round.
---@param board Board
---@param from Tile
---@param to Tile
---@return string?
local function effectOf(board, from, to)
  local isRow = from.gridY == to.gridY
  local line, places = lineOf(board, from, isRow)
  if places[from] and places[to] then
    local name = isRow and 'row ' .. from.gridY or 'column ' .. from.gridX
    return name .. ' by ' .. (places[to] - places[from]) % #line
  end
end

function slide.joins(_, from, to)
  return from.gridX == to.gridX or from.gridY == to.gridY
end

---A player may take hold of any tile of a line, where `moves` need list only one.
---@param hand Hand
---@param from Tile
---@param to Tile
---@param listed Move[]
---@return Tile[]?
local function slideOf(hand, from, to, listed)
  if not slide.joins(hand.board, from, to) then
    return nil
  elseif hand.action.allows and hand:allows(from, to) then
    return { from, to }
  end
  local effect, alike = effectOf(hand.board, from, to), nil
  for _, move in ipairs(listed) do
    local tiles = moves.tilesOf(move)
    if tiles[1] == from and tiles[2] == to then
      return move
    end
    alike = alike
      or effect and #tiles == 2 and effectOf(hand.board, unpack(tiles)) == effect and move
  end
  return alike or nil
end

---Whether each selected tile's row and column can slide at all, worked out once for each rest.
---@type table<Tile, table<boolean, boolean>>
local slidable = setmetatable({}, { __mode = 'k' })

events.__onSeen('rest', function()
  slidable = setmetatable({}, { __mode = 'k' })
end)

---@param hand Hand
---@param from Tile
---@param isRow boolean
---@return boolean
local function canSlide(hand, from, isRow)
  local known = slidable[from] or {}
  if known[isRow] == nil then
    local listed, isFound = moves.of(hand.play, hand.action), false
    for _, to in ipairs((lineOf(hand.board, from, isRow))) do
      isFound = isFound or to ~= from and slideOf(hand, from, to, listed) ~= nil
    end
    slidable[from], known[isRow] = known, isFound
  end
  return known[isRow]
end

---The place in a line, whole or between two, that a column or a row stands for.
---@param line Tile[]
---@param axis string 'gridX' or 'gridY'
---@param position number
---@return number
local function placeAt(line, axis, position)
  for place = 1, #line - 1 do
    local here, after = line[place][axis], line[place + 1][axis]
    if position < after then
      return place + math.max(0, position - here) / (after - here)
    end
  end
  return #line
end

---The column or row of a place in a line. Beyond its end, the line starts again.
---@param line Tile[]
---@param axis string
---@param span integer The board's cells along the line.
---@param place number
---@return number
local function positionAt(line, axis, span, place)
  local whole = math.floor(place)
  local here, after = line[(whole - 1) % #line + 1][axis], line[whole % #line + 1][axis]
  return here + (after - here) % span * (place - whole)
end

---How far the line of the selected tile is pulled: by the pointer, or else by the cursor.
---@param hand Hand
---@return Preview?
---@return Tile? target The tile whose cell the selected one is nearest to.
local function pull(hand)
  local board, from = hand.board, hand.play.highlightedTile
  if not from or from:isFixed() then
    return nil
  end
  local x, y = hand.from.x - from.gridX, hand.from.y - from.gridY
  if hand.isDrag then
    local isAcross = math.abs(hand.across) >= math.abs(hand.down)
    x, y = isAcross and hand.x - hand.startX or 0, isAcross and 0 or hand.y - hand.startY
  end
  if (x == 0) == (y == 0) then
    return nil
  end

  local isRow = x ~= 0
  local axis, span = isRow and 'gridX' or 'gridY', isRow and board.columns or board.rows
  local line, placeOf = lineOf(board, from, isRow)
  local reached = placeAt(line, axis, from[axis] + x + y)
  local shown = { places = {}, wrapsBy = { x = isRow and span or 0, y = isRow and 0 or span } }
  for place, tile in ipairs(line) do
    local along = positionAt(line, axis, span, place + reached - placeOf[from])
    shown.places[tile] = { x = isRow and along or tile.gridX, y = isRow and tile.gridY or along }
  end
  return canSlide(hand, from, isRow) and shown or nil, line[math.floor(reached + 0.5)]
end

---@param hand Hand
---@param to Tile
local function finish(hand, to)
  local play = hand.play
  local move = slideOf(hand, assert(play.highlightedTile), to, moves.of(play, hand.action))
  play:moveCursorTo(to.gridX - 1, to.gridY - 1)
  if move then
    hand:submit(unpack(move))
  else
    hand:refuse()
  end
end

function slide.pick(hand, cell)
  local play, tile = hand.play, hand:tileAt(cell)
  if not tile then
    return swap.pick(hand, cell)
  end
  local selected = play.highlightedTile ~= tile and play.highlightedTile or nil
  if
    selected
    and not hand.isByKeys
    and rules.assists
    and not slide.joins(hand.board, selected, tile)
  then
    play.highlightedTile, selected = nil, nil
  end
  if selected then
    hand:select(cell, function()
      finish(hand, tile)
    end)
  else
    swap.pick(hand, cell)
  end
end

function slide.press(hand, cell)
  hand.startX, hand.startY = hand.x, hand.y
  return swap.press(hand, cell)
end

function slide.drag(hand)
  local from = hand:tileAt(hand.from)
  hand.isDrag = hand.isSliding or hand.across ^ 2 + hand.down ^ 2 >= SLACK ^ 2
  if hand.isDrag then
    hand.isSliding, hand.play.highlightedTile = true, from and not from:isFixed() and from or nil
  end
end

function slide.release(hand)
  local _, to = pull(hand)
  if to and to ~= hand.play.highlightedTile then
    finish(hand, to)
  else
    hand.play.highlightedTile = nil
  end
end

slide.preview, slide.hover = pull, pull

registry.gestures:register('slide', slide)
