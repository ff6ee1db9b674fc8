-- The numbers of statistics and badges, and which badges are earned.

local Catalog = require 'engine.catalog'
local counts = require 'saves.counts'
local expect = require 'engine.checks.expect'
local levels = require 'engine.levels'
local measures = require 'engine.measures'
local progress = require 'saves.progress'
local registry = require 'registry'

local statistics = {}

local MEASURED, EARNED = 'statistics', 'badges'

---How far the player is with a statistic or a badge.
---@class Standing
---@field entry Statistic|Badge
---@field value number
---@field goal? number
---@field isEarned? boolean

---What a `read` is given. Each list of levels is read once.
---@return Records
function statistics.records()
  local byMode, records = {}, {}
  function records.levels(name)
    local mode = registry.modes.entries[name]
    byMode[name] = byMode[name]
      or not mode and {}
      or levels.listOf(mode) and progress.ledgerOf(mode).records
      or progress.madeRecords(mode)
    return byMode[name]
  end
  function records.highScore(name)
    local mode = registry.modes.entries[name]
    return mode and progress.highScore(mode) or 0
  end
  return records
end

---A badge may have the name of a statistic, so each catalog has its own group in the save.
---@param measure Measure
---@return string
local function groupOf(measure)
  return registry.badges.entries[Catalog.idOf(measure)] == measure and 'badge counts' or MEASURED
end

---@param records Records
---@return fun(measure: Measure): number, number? valueOf It gives any goal of a `read` too.
local function reader(records)
  local bests, totals = {}, {}
  return function(measure)
    local group = groupOf(measure)
    if measure.read then
      local value, goal = measure.read(records)
      value = value == true and 1 or expect.number(value or 0, measure.read)
      return value == value and value or 0, goal and expect.number(goal, measure.read)
    elseif measure.add then
      totals[group] = totals[group] or counts.totals(group)
      return (counts.of(totals[group], measure))
    end
    bests[group] = bests[group] or counts.bests(group)
    return (select(2, counts.of(bests[group], measure)))
  end
end

---@param measure Measure
---@return any
local function isShown(measure)
  return not measure.isShown or measure.isShown()
end

---The statistics, in order.
---@return Standing[]
function statistics.all()
  local valueOf, all = reader(statistics.records()), {}
  for _, statistic in ipairs(registry.statistics:inOrder()) do
    if isShown(statistic) then
      local value, goal = valueOf(statistic)
      all[#all + 1] = { entry = statistic, value = value, goal = goal }
    end
  end
  return all
end

---Judges the badges. One that is deserved is earned for good.
---@param records? Records
---@return Standing[] all In order.
---@return Badge[] new
function statistics.badges(records)
  local valueOf, earned = reader(records or statistics.records()), counts.bests(EARNED)
  local all, new, marks = {}, {}, {}
  for _, badge in ipairs(registry.badges:inOrder()) do
    local measure = measures.behind(badge)
    if counts.of(earned, badge) > 0 then
      all[#all + 1] = { entry = badge, value = badge.goal, goal = badge.goal, isEarned = true }
    elseif measure and isShown(badge) and isShown(measure) then
      local value, ownGoal = valueOf(measure)
      local goal = measure == badge and ownGoal or badge.goal
      -- With a goal of nothing, such as all of no levels, there is nothing to earn.
      all[#all + 1] = goal > 0
          and { entry = badge, value = value, goal = goal, isEarned = value >= goal }
        or nil
      if goal > 0 and value >= goal then
        new[#new + 1], marks[Catalog.idOf(badge)] = badge, 1
      end
    end
  end
  counts.raise(EARNED, marks)
  return all, new
end

---Saves what a game has done since the last call.
---@param amounts table<Measure, number>
---@param receipt string
function statistics.record(amounts, receipt)
  local added, reached = {}, {}
  for measure, amount in pairs(amounts) do
    local byGroup, group = measure.add and added or reached, groupOf(measure)
    byGroup[group] = byGroup[group] or {}
    byGroup[group][Catalog.idOf(measure)] = amount
  end
  for group, numbers in pairs(added) do
    counts.add(group, numbers, receipt)
  end
  for group, numbers in pairs(reached) do
    counts.raise(group, numbers)
  end
end

return statistics
