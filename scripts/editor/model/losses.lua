-- Says what a change has taken off a level.

local bigTiles = require 'engine.bigtiles'
local entries = require 'engine.legend.entries'
local grid = require 'editor.model.grid'
local lettering = require 'editor.model.lettering'
local registry = require 'registry'
local wholes = require 'editor.model.wholes'
local wording = require 'engine.wording'

local losses = { PORTAL = tr('portal') }

---For each cell and each relic, the names of what is on it, and what share of that it is.
---@alias Stock table<table, table<string, number>>

---@param holds? LegendEntry
---@return table<string, number>
local function thingsIn(holds)
  if not holds then
    return { [tr('unknown piece')] = 1 }
  end
  local things = { [tr('coloured gem')] = holds.color and 1 }
  for _, kind in ipairs(entries.PIECES) do
    local piece = kind.catalog.entries[holds[kind.key]]
    if piece then
      things[wording.nounOf(piece)] = 1 / (bigTiles.spanOf(piece) or 1) ^ 2
    end
  end
  for field in pairs(holds) do
    if registry.features.entries[field] then
      things[wording.nounOf(registry.features.entries[field])] = 1
    end
  end
  return things
end

---All that is on a grid. It is known by its cell, so what is only moved is not missed.
---@param board Grid
---@return Stock
function losses.stockOf(board)
  local stock, isExit = {}, {}
  grid.each(board, function(cell)
    isExit[cell.exit or false] = cell.exit ~= nil
  end)
  grid.each(board, function(cell)
    stock[cell] = thingsIn(cell.holds)
    stock[cell][losses.PORTAL] = isExit[cell.leadsTo] and 1 or nil
  end)
  for _, relic in ipairs(board.relics) do
    stock[relic] = { [tr('relic')] = 1 }
  end
  return stock
end

---@param old any A level's `lesson`.
---@param new any
---@return string?
local function lostFromLesson(old, new)
  if type(old) ~= 'table' then
    return nil
  elseif old.swap and not new.swap then
    -- Translators: One item of the list in "Gone: %s." A lesson shows the player a first move.
    return tr("the lesson's move")
  end
  return (old.hits ~= new.hits or old.lit ~= new.lit) and tr('cells of the lesson') or nil
end

---What a grid has lost, such as 'boulder, ice ×3'. Nil if it has lost nothing.
---@param before Stock
---@param board Grid
---@param more? string
---@return string?
function losses.since(before, board, more)
  local now, counts, names = losses.stockOf(board), {}, {}
  for place, things in pairs(before) do
    for name, share in pairs(things) do
      counts[name] = (counts[name] or 0) + ((now[place] or {})[name] and 0 or share)
    end
  end
  for name, count in pairs(counts) do
    -- Ninths don't add up exactly.
    count = math.ceil(count - 1e-6)
    names[#names + 1] = count > 1 and name .. ' ×' .. count or count == 1 and name or nil
  end
  table.sort(names)
  names[#names + 1] = more
  return names[1] and wording.list(names)
end

---Makes a new level by changing a level's grid.
---@param level Level
---@param change fun(board: Grid)
---@return Level
---@return string? lost
function losses.ofChange(level, change)
  local board = wholes.gridOf(level)
  local before = losses.stockOf(board)
  change(board)
  local new = lettering.levelOf(board, level)
  return new, losses.since(before, board, lostFromLesson(level.lesson, new.lesson))
end

return losses
