-- Works out which specials a set of matches makes, and where.

local registry = require 'registry'

local clusters = {}

---Matches that share tiles, seen as one figure.
---@class Cluster
---@field groups Tile[][]
---@field longest integer The length of its longest straight run of one colour.
---@field horizontal boolean The direction of the swap or, in a cascade, of that run.
---@field crossing? Tile Where two straight runs meet, as in an L, T or +.
---@field middle Tile The middle of that run.
---@field moved? Tile The swapped tile that is part of it.

---A mod's matches may be squares, or hold a whole row of mixed colours. Those are no runs.
---@param group Tile[]
---@return boolean
local function isRun(group)
  local first, last = group[1], group[#group]
  local spanX, spanY = last.gridX - first.gridX, last.gridY - first.gridY
  for _, tile in ipairs(group) do
    local inLine = (tile.gridX - first.gridX) * spanY == (tile.gridY - first.gridY) * spanX
    if not inLine or tile.color ~= first.color then
      return false
    end
  end
  return true
end

---@param matches Tile[][]
---@return Tile[][][] clusters Each holds the groups that are joined through shared tiles.
local function joinedGroups(matches)
  ---@type table<Tile, Tile[][]>
  local groupsAt = {}
  for _, group in ipairs(matches) do
    for _, tile in ipairs(group) do
      groupsAt[tile] = groupsAt[tile] or {}
      table.insert(groupsAt[tile], group)
    end
  end

  local found, taken = {}, {}
  ---@param group Tile[]
  ---@param joined Tile[][]
  local function gather(group, joined)
    taken[group], joined[#joined + 1] = true, group
    for _, tile in ipairs(group) do
      for _, other in ipairs(groupsAt[tile]) do
        if not taken[other] then
          gather(other, joined)
        end
      end
    end
    return joined
  end
  for _, group in ipairs(matches) do
    if not taken[group] then
      found[#found + 1] = gather(group, {})
    end
  end
  return found
end

---@param groups Tile[][]
---@param swapped? Tile[]
---@return Cluster
local function describe(groups, swapped)
  local cluster = { groups = groups, longest = 0, horizontal = true, middle = groups[1][1] }
  local inRun, ownLine = {}, nil
  for _, group in ipairs(groups) do
    -- Where a straight line is none in the grid, as among hexagons, its match says so.
    local line = rawget(group, 'line')
    local straight = line or isRun(group)
    if straight and #group > cluster.longest then
      cluster.longest, ownLine = #group, line
      cluster.middle = group[math.ceil(#group / 2)]
      cluster.horizontal = group[1].gridY == group[#group].gridY
    end
    for _, tile in ipairs(group) do
      if straight then
        cluster.crossing = cluster.crossing or inRun[tile]
        inRun[tile] = tile
      end
      if swapped and (tile == swapped[1] or tile == swapped[2] and not cluster.moved) then
        cluster.moved = tile
      end
    end
  end
  if ownLine then
    cluster.horizontal = ownLine == 'row'
  elseif swapped and cluster.moved then
    cluster.horizontal = swapped[1].gridY == swapped[2].gridY
  end
  return cluster
end

---@param cluster Cluster
---@return Variety?
local function specialFor(cluster)
  local best
  for _, variety in ipairs(registry.varieties.list) do
    local outranks = not best or (variety.rank or 0) >= (best.rank or 0)
    if variety.madeBy and outranks and variety.madeBy(cluster) then
      best = variety
    end
  end
  return best
end

---@param cluster Cluster
---@return Tile?
local function placeFor(cluster)
  local best = cluster.moved or cluster.crossing or cluster.middle
  if not best:isFixed() then
    return best
  end
  -- A chained gem stays as it is, so the special goes to a free one.
  for _, group in ipairs(cluster.groups) do
    for _, tile in ipairs(group) do
      if not tile:isFixed() then
        return tile
      end
    end
  end
end

---@param matches Tile[][]
---@param swapped? Tile[] The two tiles of the swap that made the matches.
---@return { tile: Tile, variety: string }[]
function clusters.specialsFrom(matches, swapped)
  local made = {}
  -- Most waves hold one group, which needs no sorting into clusters.
  for _, groups in ipairs(#matches == 1 and { matches } or joinedGroups(matches)) do
    local cluster = describe(groups, swapped)
    local variety = specialFor(cluster)
    local tile = variety and placeFor(cluster)
    if variety and tile then
      made[#made + 1] = { tile = tile, variety = variety.name }
    end
  end
  return made
end

return clusters
