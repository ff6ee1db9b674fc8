-- Lets a rule or a listener open a dialog. They have only the PlayState, which may have no screen at
-- all, as when a bot plays.

local registry = require 'registry'

local dialogs = {}

---@type table<PlayState, table[]>
local waiting = setmetatable({}, { __mode = 'k' })

---Opens an entry of `registry.screens` over a game, once its board is at rest.
---@param play PlayState
---@param name string
---@param ... any For its `init`.
function dialogs.open(play, name, ...)
  if not registry.screens.entries[name] then
    error(registry.screens:unknown(name), 2)
  end
  waiting[play] = waiting[play] or {}
  table.insert(waiting[play], { count = select('#', name, ...), name, ... })
end

---Private.
---@param play PlayState
---@param game Game
---@return boolean hasOpened
function dialogs.openNext(play, game)
  local call = waiting[play] and play:isAtRest() and table.remove(waiting[play], 1)
  if call then
    game:open(unpack(call, 1, call.count))
  end
  return call and true or false
end

return dialogs
