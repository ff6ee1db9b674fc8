-- When each part of a wave is seen to happen. The data changes at once, and the fall waits for the
-- last blast. Private.

local registry = require 'registry'
local rules = require 'rules'
local unwatched = require 'engine.move.unwatched'

local timing = {}

---Seconds from the start of a wave. What is not listed happens at once.
---@class Timeline
---@field fires table<Blast, number>
---@field charges table<Blast, number> When its special starts to charge.
---@field paces table<Blast, number> How long it takes to cross a cell.
---@field turns table<Tile, number> When a gem becomes the special that it fires as.
---@field hits table<Tile, number> When a tile goes, or loses a layer.
---@field seconds number

-- All in beats, each of which is `rules.blastTime`. A longer show is sped up to fit the most.
local PER_CELL, BETWEEN_BLASTS, AFTER_TURNING, MOST_BEATS = 0.12, 0.4, 1.1, 10
local PARTS = { 'fires', 'charges', 'paces', 'turns', 'hits' }

-- A special stays until its blast has gone this far.
local CELLS_BEFORE_IT_GOES = 3

local UNSTAGED_PER_CELL, UNSTAGED_MOST = 0.1, 0.7

---@type table<Clearing, Timeline>
local planned = setmetatable({}, { __mode = 'k' })

---@param a Tile
---@param b Tile
---@return number cells
function timing.distance(a, b)
  return math.sqrt((a.gridX - b.gridX) ^ 2 + (a.gridY - b.gridY) ^ 2)
end

---@param blast Blast
---@return number charge
---@return number perCell
local function pacingOf(blast)
  local variety = registry.varieties.entries[blast.name]
  local pacing = variety and type(variety.pacing) == 'table' and variety.pacing or {}
  return math.max(0, tonumber(pacing.charge) or 0),
    math.max(0, tonumber(pacing.perCell) or PER_CELL)
end

---@param timeline Timeline In beats.
---@param beats number
---@param most number
---@return Timeline
local function inSeconds(timeline, beats, most)
  local beat = rules.blastTime * math.min(1, most / beats)
  for _, part in ipairs(PARTS) do
    for subject, time in pairs(timeline[part]) do
      timeline[part][subject] = time * beat
    end
  end
  timeline.seconds = beats * beat
  return timeline
end

---Every blast fires at the start.
---@param clearing Clearing
---@return Timeline
local function allAtOnce(clearing)
  local hits = {}
  for _, blast in ipairs(clearing.blasts) do
    for _, tile in ipairs(blast.tiles) do
      local beats = timing.distance(tile, blast.origin) * UNSTAGED_PER_CELL
      hits[tile] = hits[tile] or math.min(beats, UNSTAGED_MOST)
    end
  end
  local timeline = { fires = {}, charges = {}, paces = {}, turns = {}, hits = hits, seconds = 0 }
  return inSeconds(timeline, clearing.blasts[1] and 1 or 0, 1)
end

---Each special fires once it has been reached, and after the one before.
---@param clearing Clearing
---@return Timeline
local function inTurn(clearing)
  local timeline = { fires = {}, charges = {}, paces = {}, turns = {}, hits = {}, seconds = 0 }
  local reached, firedAt, firesAs, earliest, last = {}, {}, {}, 0, 0
  for _, match in ipairs(clearing.matches) do
    for _, tile in ipairs(match) do
      reached[tile] = 0
    end
  end
  for _, blast in ipairs(clearing.blasts) do
    firesAs[blast.origin] = blast.name
  end
  for _, blast in ipairs(clearing.blasts) do
    local origin, charge, perCell = blast.origin, pacingOf(blast)
    local time = firedAt[origin] or math.max((reached[origin] or 0) + charge, earliest)
    timeline.fires[blast], timeline.charges[blast], firedAt[origin] = time, time - charge, time
    timeline.paces[blast] = perCell
    earliest, last = math.max(earliest, time + BETWEEN_BLASTS), math.max(last, time)
    for _, tile in ipairs(blast.tiles) do
      local arrival = time + timing.distance(tile, origin) * perCell
      if not reached[tile] and not firedAt[tile] and firesAs[tile] and not tile:kind().blast then
        timeline.turns[tile], earliest = arrival, math.max(earliest, arrival + AFTER_TURNING)
      end
      reached[tile] = math.min(reached[tile] or math.huge, arrival)
    end
  end
  for _, blast in ipairs(clearing.blasts) do
    reached[blast.origin] = timeline.fires[blast] + timeline.paces[blast] * CELLS_BEFORE_IT_GOES
  end
  for tile, time in pairs(reached) do
    timeline.hits[tile], last = time, math.max(last, time)
  end
  return inSeconds(timeline, last + BETWEEN_BLASTS, MOST_BEATS)
end

---Fixes the timeline of a wave that is about to clear.
---@param clearing Clearing
---@return number seconds How long its fall must wait.
function timing.plan(clearing)
  if not clearing.blasts[1] then
    return 0
  elseif unwatched.isTimeless() then
    return rules.blastTime
  end
  planned[clearing] = rules.spectacle and inTurn(clearing) or allAtOnce(clearing)
  return planned[clearing].seconds
end

---Nothing waits for a wave that was not planned, so that one is shown at once.
---@param clearing Clearing
---@return Timeline
function timing.of(clearing)
  return planned[clearing] or allAtOnce(clearing)
end

return timing
