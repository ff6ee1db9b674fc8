---@meta

---Tells the host where moves begin and end, for reload and rewind. `PlayState` calls these for you.
---@class live
live = {}

---Takes a checkpoint and records the action that leaves it. Does nothing inside another move.
---@param action string The name of a registered action.
---@param cells integer[][] Each is `{ x, y }`.
---@param details? any Private. Plain data that is given back with the cells.
function live.beginMove(action, cells, details) end

---@param wasRefused? boolean True if the move changed nothing, so that F7 passes over it.
function live.endMove(wasRefused) end

---Forgets the moves so far, as when another game starts.
function live.forgetMoves() end

---Private. Notes the time that the game's timers are about to be given, for a replay.
---@param dt number
---@return number dt
function live.__timerTime(dt) end

---Private. The same for `play:update`.
---@param dt number
---@return number dt It is 0 between moves while the workbench is in use.
function live.__playTime(dt) end

---Private. Writes plain data as Lua, and an object as `tostring` does.
---@param value any
---@param width? integer A longer table gets a line for each field.
---@return string
function live.__show(value, width) end

---Private. Calls `work` with timers of its own, which end with it. Nothing that it does is seen, heard,
---saved or recorded.
---@param work fun()
---@param tidyUp fun() Called afterwards, even after an error.
function live.__apart(work, tidyUp) end

---Private. Copies a table, and the tables and closures under it. Classes, and all that loading the
---scripts has made, are shared. Coroutines are left out.
---@param root table
---@param isShared fun(object: table): any
---@return table copy
function live.__clone(root, isShared) end

---Private. Puts `load` off until a script requires one more module from these folders.
---@param folders string[] Such as 'editor/'.
---@param load fun()
---@return fun() catchUp Calls it now, unless it has been called.
function live.__putOff(folders, load) end

---Private. Where a function is defined, as 'path:line'. Nil for one of the host's.
---@param subject any
---@return string? place
---@return boolean? isInMod False for the game's own scripts.
function live.__placeOf(subject) end

---Private. Whether a function is from a file of the game, and of no mod, that is as it is in the binary.
---@param work function
---@return boolean
function live.__isBuiltIn(work) end

---Private. Where a row of a layout is written, as 'path:line', if that is in a script that is running.
---@param rows string[]
---@param row integer
---@return string?
function live.__placeOfRow(rows, row) end

---Private. Whether the file that is loading is one of the game's, just as it is in the binary.
---@return boolean
function live.__isLoadingBuiltIn() end

---Private. Whether no script in a folder of the game has been edited, or replaced by a mod's.
---@param folder string Such as 'editor/', or '' for all.
---@return boolean
function live.__hasBuiltIn(folder) end
