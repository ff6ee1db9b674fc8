---@meta

---Private. What the Mods screen and the editor ask of the host. A call that changes anything is carried
---out after the frame, only in a window, and only if a key or a button was pressed in that frame. The
---host then calls `hooks.showMods` or, after the last three, `hooks.tellEditor`.
---@class __mods
__mods = {}

---What a `mod.toml` says.
---@class Manifest
---@field title string
---@field description string
---@field version string
---@field needs string[]
---@field changes 'rules'|'levels'|'looks'
---@field doubt? string What is wrong with the file.

---@class ListedMod: Manifest
---@field name string
---@field origin 'named'|'installed'|'shipped' The first is by the command line.
---@field isOn boolean
---@field path? string
---@field problem? string Why it can't be switched on.

---@class DroppedMod: Manifest
---@field name string
---@field replaces? Manifest That of the installed mod with the same name.

---Looks at the disk, and runs nothing.
---@return ListedMod[]
function __mods.list() end

---@return Manifest[]
function __mods.running() end

---The mod whose `mod.lua` or level file is running, if one is.
---@return string? name
---@return string? title
function __mods.loading() end

---Whether a running mod has a file at this path.
---@param path string
---@return boolean
function __mods.supplies(path) end

---@param name string
---@param isOn boolean
function __mods.switch(name, isOn) end

---Makes the starter mod, switches it on, and opens its folder.
function __mods.create() end

function __mods.openFolder() end

---What was dropped on the window, and waits for an answer.
---@return DroppedMod?
function __mods.dropped() end

---@param answer 'add'|'replace'|'cancel'
function __mods.answer(answer) end

---A script that has run, in a mod that is neither shipped nor zipped, and holds one level as plain data.
---@class LevelFile
---@field name string
---@field mod string
---@field path string
---@field level Level

---@return LevelFile[]
function __mods.levelFiles() end

---The running mods that new levels can go into.
---@return { name: string, title: string }[]
function __mods.folders() end

---@param level Level
---@param home 'file'|'mod'|'newPack'
---@param which string A level file's path, a mod's name, or the title of a pack to make and switch on.
---@param needs string[] The mods that it has pieces or goals of.
function __mods.saveLevel(level, home, which, needs) end

---Hides a `.level.lua` file, which then no longer loads.
---@param path string
function __mods.removeLevel(path) end

---Zips one of `folders`, and shows where.
---@param name string
function __mods.pack(name) end
