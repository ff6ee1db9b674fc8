---@meta

---Tells the host where moves begin and end, for reload and rewind. `PlayState` calls these for you.
---@class live
live = {}

---Takes a checkpoint and records the action that leaves it. Does nothing inside another move.
---@param action string The name of a registered action.
---@param cells integer[][] Each is `{ x, y }`.
function live.beginMove(action, cells) end

---@param wasRefused? boolean True if the move changed nothing, so that F7 passes over it.
function live.endMove(wasRefused) end

---Forgets the moves so far, as when another game starts.
function live.forgetMoves() end
