-- Functions with the habits of the LÖVE course's game: a fixed size, numbers for varieties, matches
-- kept on the board, and a cascade that ends by opening input.

local Board = require 'board'
local PlayState = require 'playstate'
local Player = require 'tools.player'
local Tile = require 'tile'
local events = require 'events'
local testing = require 'tools.testing'

local case, equal = testing.case, testing.equal

local board, playState = {}, {}

function board:calculateMatches()
  self.matches = {}
  for line = 1, 16 do
    local run = {}
    for step = 1, 9 do
      local tile = step <= 8
        and (line <= 8 and self.tiles[line][step] or self.tiles[step][line - 8])
      if not tile or run[1] and run[1].color ~= tile.color then
        self.matches[#self.matches + 1] = #run >= 3 and run or nil
        run = {}
      end
      table.insert(run, tile)
    end
  end
  return #self.matches > 0
end

function board:removeMatches()
  for _, match in pairs(self.matches) do
    for _, tile in pairs(match) do
      self.tiles[tile.gridY][tile.gridX] = nil
    end
  end
  self.matches = nil
end

function board:getFallingTiles()
  local tweens = {}
  for x = 1, 8 do
    local kept = {}
    for y = 8, 1, -1 do
      kept[#kept + 1] = self.tiles[y][x]
    end
    for y = 8, 1, -1 do
      local tile = kept[9 - y]
      if not tile then
        tile = Tile(x, y, math.random(18), math.random(6))
        tile.y = -32
      end
      self.tiles[y][x], tile.gridY, tweens[tile] = tile, y, { y = (y - 1) * 32 }
    end
  end
  return tweens
end

function playState:calculateMatches()
  self.highlightedTile = nil
  if not self.board:calculateMatches() then
    self.canInput = true
    return
  end
  gSounds['match']:stop()
  gSounds['match']:play()
  for _, match in pairs(self.board.matches) do
    self.score = self.score + #match * 50
  end
  self.board:removeMatches()
  Timer.tween(0.25, self.board:getFallingTiles()):finish(function()
    self:calculateMatches()
  end)
end

local rests = 0
events.on('rest', function()
  rests = rests + 1
end)

local function playsWell(mode)
  local player = Player { mode = mode, seed = 2 }
  rests = 0
  for _ = 1, 6 do
    player:makeMove()
  end
  equal({ player:play().movesMade, rests }, { 6, 6 })
  assert(player:play().score >= 6 * 150)
end

for name, pasted in pairs(board) do
  case('Board:' .. name .. ' works alone', function()
    testing.with(Board, { [name] = pasted }, function()
      playsWell('zen')
    end)
  end)
end

case('PlayState:calculateMatches works alone, and with the other three', function()
  testing.with(PlayState, playState, function()
    playsWell('zen')
    testing.with(Board, board, function()
      playsWell('zen')
      playsWell('timed')
    end)
  end)
end)

case('a cascade that ends by opening input still shuffles a dead board', function()
  testing.with(PlayState, playState, function()
    local play = testing.play { 'RRGB', 'GBRY', 'YOPO', 'CWCW' }
    testing.refill(play.board, 'OPO')
    testing.move(play, 3, 2, 3, 1)
    assert(play:findMoves()[1])
  end)
end)

case('a numbered variety is a plain gem', function()
  local tile = Tile(1, 1, 11, 4)
  equal({ tile.variety, tile.color }, { 'plain', 3 })
end)
