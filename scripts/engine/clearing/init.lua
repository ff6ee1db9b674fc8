local Tile = require 'tile'
local bigTiles = require 'engine.bigtiles'
local clusters = require 'engine.clearing.clusters'
local combos = require 'engine.clearing.combos'
local expect = require 'engine.checks.expect'
local features = require 'engine.features'
local floors = require 'engine.clearing.floors'
local games = require 'engine.games'
local isTile = require 'engine.checks.istile'
local recipes = require 'engine.recipes'
local registry = require 'registry'
local search = require 'engine.search'
local soundness = require 'engine.checks.soundness'
local tables = require 'engine.tables'
local tally = require 'engine.clearing.tally'

---@class Blast
---@field name string The variety or combo that fired.
---@field origin Tile
---@field tiles Tile[] All that it reached.

---All that one wave does to a board. Nothing changes until `apply`, so a bot can look first.
---@class Clearing
---@field board Board
---@field play? PlayState Nil for a board that is in no game.
---@field matches Tile[][] The colour matches.
---@field groups Tile[][] What scores: the matches, then a group for what each blast takes.
---@field removed Tile[] Each tile that is cleared, once.
---@field chipped Tile[] Tiles that lose a cover or a layer, and stay.
---@field made { tile: Tile, variety: string }[] Cleared tiles that come back as specials.
---@field released Tile[] New tiles that cleared ones held. Any colour left to chance comes with `apply`.
---@field blasts Blast[]
---@field isHit table<Tile, boolean>
---@field __change? fun(way: integer) Puts the board as this wave will find it, or with -1 back.
---@field private checked integer How many of `removed` have had their chance to fire.
---@field private firesAs table<Tile, string|false>
---@overload fun(board: Board): Clearing
local Clearing = Class {}

---Set while `Clearing.tilesDue` looks at a board.
---@type Board?
local unfiredBoard

---Blames the caller of a method.
---@param tiles any
---@param usage string
local function needTiles(tiles, usage)
  if type(tiles) ~= 'table' or isTile(tiles) or tiles[1] and not isTile(tiles[1]) then
    error(('write it as clearing:%s, where each is a tile'):format(usage), 3)
  end
end

---@param board Board
function Clearing:init(board)
  if board and not board.tilesIn then
    error('a Clearing is made from a board, as in Clearing(play.board)')
  end
  self.board, self.play = board, games.of(board)
  self.matches, self.groups, self.removed, self.chipped = {}, {}, {}, {}
  self.made, self.blasts, self.isHit, self.firesAs, self.checked = {}, {}, {}, {}, 0
  self.released = {}
end

---The wave that the board holds as it stands.
---@param board Board
---@param swapped? Tile[] The moved tile and the other, if a swap has just been made.
---@return Clearing
function Clearing.ofWave(board, swapped)
  local clearing = Clearing(board)
  local matches = search.matches(board)
  if matches then
    clearing:addMatches(matches)
    clearing.made = games.hasSpecialsOn(board) and clusters.specialsFrom(matches, swapped) or {}
  end
  return clearing:complete(swapped)
end

---The same for a game, whose mode may let matches stand.
---@param play PlayState
---@return Clearing
function Clearing.ofPlay(play)
  if play.mode.matches ~= false then
    return Clearing.ofWave(play.board, play.swapped)
  end
  return Clearing(play.board):complete(play.swapped)
end

---The tiles that would start a game's next wave. No special is fired to find them, since a blast
---may draw random numbers.
---@param play PlayState
---@return table<Tile, boolean>
function Clearing.tilesDue(play)
  unfiredBoard = play.board
  local clearing = Clearing.ofPlay(play)
  unfiredBoard = nil
  return clearing.isHit
end

---The wave that the board would hold after a change, which is then undone.
---@param board Board
---@param change fun(way: integer) Moves tiles in the data when given 1, and back when given -1.
---@param swapped? Tile[]
---@return Clearing
function Clearing.after(board, change, swapped)
  change(1)
  local clearing = Clearing.ofWave(board, swapped)
  change(-1)
  clearing.__change = change
  return clearing
end

---Adds all that a wave holds beside its matches.
---@private
---@param swapped? Tile[]
---@return Clearing
function Clearing:complete(swapped)
  if swapped then
    local combo, first, second = combos.find(swapped[1], swapped[2])
    if combo then
      combo.fire(self, swapped[1], first, second)
    end
  end
  self:addLeavers()
  self:fireCaught()
  return self
end

---Hits a tile, at most once in a wave.
---@private
---@param tile Tile
---@return boolean cleared
function Clearing:hit(tile)
  local kind = tile:kind()
  if self.isHit[tile] or kind.unbreakable and not tile.cover then
    return false
  end
  local stays = tile.cover or (tile.layers or 1) > 1
  self.isHit[tile] = true
  table.insert(stays and self.chipped or self.removed, tile)
  if tile.__holds and not stays then
    table.insert(self.released, recipes.apply(tile.__holds, Tile(tile.gridX, tile.gridY)))
  end
  return not stays
end

---Hits some tiles. Those that it clears score as one group.
---@param tiles Tile[]
function Clearing:hitAll(tiles)
  needTiles(tiles, 'hitAll { a, b }')
  local group = {}
  for _, tile in ipairs(tiles) do
    group[#group + 1] = self:hit(tile) and tile or nil
    for _, part in ipairs(bigTiles.restOf(self.board, tile)) do
      group[#group + 1] = self:hit(part) and part or nil
    end
  end
  table.insert(self.groups, group)
end

---Hits some tiles with a blast that effects can show.
---@param name string
---@param origin Tile
---@param tiles Tile[]
function Clearing:blast(name, origin, tiles)
  needTiles(tiles, 'blast(name, origin, { a, b })')
  table.insert(self.blasts, { name = name, origin = origin, tiles = tiles })
  self:hitAll(tiles)
end

---Makes a tile fire as another special if it is cleared or, with false, stops a special firing.
---@param tile Tile
---@param variety string|false
function Clearing:fireAs(tile, variety)
  if variety and not registry.varieties.entries[variety] then
    error(registry.varieties:unknown(variety), 2)
  end
  self.firesAs[tile] = variety
end

---Fires each special that has been hit, and each that those hit in turn, exactly once.
function Clearing:fireCaught()
  while self.checked < #self.removed and self.board ~= unfiredBoard do
    self.checked = self.checked + 1
    local tile = self.removed[self.checked]
    local variety = self.firesAs[tile]
    if variety == nil and tile:kind().blast then
      variety = tile.variety
    end
    if variety then
      local blast = assert(registry.varieties:get(variety).blast)
      self:blast(variety, tile, expect.tiles(blast(self.board, tile, self), blast))
    end
  end
end

---Hits groups of gems as matches, which also break the crates beside them.
---@param matches Tile[][]
function Clearing:addMatches(matches)
  local beside = {}
  for _, match in ipairs(matches) do
    needTiles(match, 'addMatches { { a, b, c } }')
    table.insert(self.matches, match)
    table.insert(self.groups, match)
    for _, tile in ipairs(match) do
      self:hit(tile)
      for _, part in ipairs(bigTiles.restOf(self.board, tile)) do
        beside[#beside + 1] = part
      end
      for _, side in ipairs(self.board:stepsBeside(tile)) do
        if not side[2] then
          expect.refuse(
            self.board.stepsBeside,
            'a list of steps, such as { { 0, -1 }, { 1, 0 } }',
            side
          )
        end
        local other = self.board:tileAt(tile.gridX + side[1], tile.gridY + side[2])
        if other and other:kind().breaksBeside then
          beside[#beside + 1] = not features.isWallBetween(self.board, tile, other) and other or nil
        end
      end
    end
  end
  if #beside > 0 then
    self:hitAll(beside)
  end
end

---Has a gem that this wave clears come back as a special, unless the mode or the rules have no specials.
---@param tile Tile
---@param variety string
function Clearing:make(tile, variety)
  if not registry.varieties.entries[variety] then
    error(registry.varieties:unknown(variety), 2)
  elseif games.hasSpecialsOn(self.board) and self.isHit[tile] and not tile:isFixed() then
    table.insert(self.made, { tile = tile, variety = variety })
  end
end

---Takes the tiles that leave by themselves, such as a moonstone that has reached the bottom.
---@private
function Clearing:addLeavers()
  -- Most tiles are of the variety that was last seen to stay, and need not be asked.
  local board, stays = self.board, nil
  for y = 1, board.rows do
    local row = board.tiles[y]
    for x = 1, board.columns do
      local tile = row[x]
      if tile and tile.variety ~= stays then
        local leaves = tile:kind().leaves
        if not leaves then
          stays = tile.variety
        elseif not self.isHit[tile] and leaves(board, tile) then
          self.isHit[tile] = true
          table.insert(self.removed, tile)
          table.insert(self.groups, { tile })
        end
      end
    end
  end
end

---What the goals count a cleared tile as, if anything. A gem that fires as a bomb is a bomb. Private.
---@param tile Tile
---@return string?
function Clearing:countsAs(tile)
  local name = self.firesAs[tile] or tile.variety
  return name ~= 'plain' and not bigTiles.isFollower(tile) and name or nil
end

---The groups without the tiles that survive their hit, such as a chained or an unbreakable gem.
---@private
---@return Tile[][]
function Clearing:groupsThatGo()
  local goes, groups = tables.setOf(self.removed), {}
  for _, group in ipairs(self.groups) do
    local going = {}
    for _, tile in ipairs(group) do
      going[#going + 1] = goes[tile] and tile or nil
    end
    groups[#groups + 1] = going[1] and going
  end
  return groups
end

---Changes the board. The gaps are left for `Board:getFallingTiles`.
function Clearing:apply()
  local board = self.board
  for _, tile in ipairs(self.removed) do
    local name = self:countsAs(tile)
    if name then
      tally.add(board, name)
    end
  end
  floors.apply(self)
  board.matches, board.__isFresh = self:groupsThatGo(), nil
  board:removeMatches(board.matches --[[@as Tile[][] ]])
  soundness.afterMoving(board.removeMatches, board)

  for _, tile in ipairs(self.released) do
    if not tile.color and not tile:kind().colorless then
      tile.color = soundness.tile(board:makeTile(tile.gridX, tile.gridY), board.makeTile).color
    end
    board.tiles[tile.gridY][tile.gridX] = tile
    tile.x, tile.y = board:cellPosition(tile.gridX, tile.gridY)
  end
  for _, made in ipairs(self.made) do
    local tile = made.tile
    tile.variety, board.tiles[tile.gridY][tile.gridX] = made.variety, tile
    if tile:kind().colorless then
      tile.color = nil
    end
  end
  for _, tile in ipairs(self.chipped) do
    if tile.cover and tile.__coverLayers then
      tile.__coverLayers = tile.__coverLayers > 2 and tile.__coverLayers - 1 or nil
    elseif tile.cover then
      tally.add(board, tile.cover)
      tile.cover = nil
    else
      tile.layers = tile.layers - 1
    end
  end
  for _, feature in ipairs(features.areOn(board) and registry.features.list or {}) do
    features.call(feature, 'afterWave', board, board, self)
  end
end

return Clearing
