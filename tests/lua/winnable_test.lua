-- tests/host/lua.rs also runs this under each shipped set of rules, and with the games of the shelf.

local Catalog = require 'engine.catalog'
local greedy = require 'bots.greedy'
local levels = require 'engine.levels'
local registry = require 'registry'
local simulate = require 'tools.simulate'
local testing = require 'tools.testing'

local MOST_GAMES, MOST_MOVES = 150, 300

local function isEverWon(mode, level)
  for seed = 1, MOST_GAMES do
    local options = { mode = mode.name, level = level, seed = seed }
    if simulate.play(greedy, options, MOST_MOVES, function() end).result == 'won' then
      return true
    end
  end
  return false
end

-- The modes that mods add or, if there are none, the game's own levels.
local modes = {}
for _, mode in ipairs(registry.modes.list) do
  modes[#modes + 1] = mode.canWin and Catalog.ownerOf(mode) and mode or nil
end
modes[1] = modes[1] or registry.modes:get('levels')

testing.case('the bot wins every level at least once', function()
  local neverWon = {}
  for _, mode in ipairs(modes) do
    local catalog = levels.listOf(mode)
    for level = 1, catalog and #catalog.list or 1 do
      neverWon[#neverWon + 1] = not isEverWon(mode, level) and mode.name .. ' ' .. level or nil
    end
  end
  testing.equal(neverWon, {})
end)
