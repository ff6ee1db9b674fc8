-- What a screen has read from the saves or the disk, which costs too much to read in each frame. It is
-- kept off the screen itself, so that a reload looks again under the new scripts.

local chapters = require 'engine.levels.chapters'
local levels = require 'engine.levels'
local progress = require 'saves.progress'

local memory = {}

---@type table<Screen, table<string, { [1]: any }>?>
local byScreen = setmetatable({}, { __mode = 'k' })

---What `look(...)` gave when this screen first asked about a topic.
---@param screen Screen
---@param topic string
---@param look function
---@param ... any
---@return any
function memory.recall(screen, topic, look, ...)
  local known = byScreen[screen] or {}
  byScreen[screen], known[topic] = known, known[topic] or { (look(...)) }
  return known[topic][1]
end

---@param screen Screen
function memory.forget(screen)
  byScreen[screen] = nil
end

---A level is won on another screen, so only a mod that adds or removes levels can outdate this.
---@param screen Screen
---@param mode Mode
---@return Ledger
function memory.ledger(screen, mode)
  local catalog = levels.listOf(mode)
  local topic = ('ledger %s %s'):format(
    mode.name,
    chapters.editionOf(catalog and catalog.list or {})
  )
  return memory.recall(screen, topic, progress.ledgerOf, mode)
end

return memory
