---@meta

---Plain data kept between runs: booleans, finite numbers, UTF-8 text and tables of them.
---Values are copied in and out, and reach the disk in the background. If two processes set one key,
---the later write counts.
---
---A mod's keys are its own, whatever they are called. It also reaches those that a mod which it needs
---or comes after has stored. They wait for a move after an edit, and F6 and F7 rewind them.
---@class storage
storage = {}

---Reads from the save, of which each set of mods that change rules has its own.
---@param key string
---@return any
function storage.get(key) end

---@param key string
---@param value any Nil deletes the key.
function storage.set(key, value) end

---Reads from the file that all sets of mods share.
---@param key string
---@return any
function storage.getShared(key) end

---@param key string
---@param value any
function storage.setShared(key, value) end

---Whether a value is plain data, at most 16 tables deep, so that it fits inside what you store.
---@param value any
---@return boolean
function storage.canKeep(value) end

---For a value that you can't use: keeps a copy of the save, tells the player why, and deletes `key`.
---@param key string
---@param reason string
function storage.setAside(key, reason) end

---Private. Reads from the save that the game has with no mods, if that is another.
---@param key string
---@return any
function storage.__getUnmodded(key) end

---Private. For tests: from now on all is empty, and nothing reaches the disk. A window ignores it.
function storage.__startEmpty() end

---Private. After an edit, progress waits for a move. This writes it now, for a choice of the player's.
function storage.__commit() end

---Private. Keeps a copy of the save and tells the player why, once for each reason.
---@param reason string
function storage.__copyAside(reason) end

---Objects of one kind, which the reader of a save builds again before their fields come back.
---@class ObjectGroup
---@field objects table<string, table> By a name that is steady, such as the cell's.
---@field builtIn? table<any, boolean?> The fields to leave out. Nil if that is all of them.
---@field class? table

---Private. The fields of some objects as plain data, with all that a reload would keep of them.
---@param groups table<string, ObjectGroup>
---@return table
function storage.__pack(groups) end

---Private. Says what is wrong with packed fields, if anything is.
---@param packed any
---@return string?
function storage.__problemIn(packed) end

---Private. Gives packed fields back to the objects that `build` makes.
---@param packed table
---@param build fun(): table<string, ObjectGroup>
function storage.__unpack(packed, build) end

---Private. Adds packed fields to some of the objects early, and runs no `init`.
---@param packed table
---@param groups table<string, ObjectGroup>
function storage.__preview(packed, groups) end

---Private. The keys of `getShared` that start so, in order.
---@param start string
---@return string[]
function storage.__sharedKeys(start) end

---Private. The same for `get`.
---@param start string
---@return string[]
function storage.__keys(start) end

---Private. Tells this window's writes from another's.
---@return string
function storage.__window() end
