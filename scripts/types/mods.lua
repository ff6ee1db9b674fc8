---@meta

---Private. What the Mods screen and the editor ask of the host. A call that changes anything is carried
---out after the frame, only in a window, and only if that frame had a key, a click or the end of a drag.
---The host then calls `hooks.showMods`, `hooks.showGame` or, after the last five, `hooks.tellEditor`.
---@class __mods
__mods = {}

---What a `mod.toml` says.
---@class Manifest
---@field title string
---@field author string
---@field description string
---@field version string
---@field needs string[]
---@field after string[]
---@field changes 'rules'|'levels'|'looks' For a game of the shelf it is 'levels'.
---@field isGame boolean
---@field sky string The name of the chapter whose sky its levels have, or empty.
---@field doubt? string What is wrong with the file.

---@class ListedMod: Manifest
---@field name string
---@field folder string The name of its folder or file.
---@field origin 'named'|'installed'|'shipped'|'removed' The first is by the command line.
---@field isOn boolean
---@field order? integer Its place among those that are on.
---@field earlier? ListedMod Its last version, which can be brought back.
---@field path? string
---@field problem? string Why it can't be switched on.

---@class DroppedMod: Manifest
---@field name string
---@field takes string Where it comes from, and which files will be copied.
---@field replaces? Manifest That of the installed mod that it may be a version of.
---@field isUpdate boolean It is one for certain.

---@class RunningMod: Manifest
---@field name string
---@field formerName? string What it was called before its manifest named it.
---@field kin string[] The mods that it needs or comes after, however indirectly.

---Looks at the disk, and runs nothing.
---@return ListedMod[]
function __mods.list() end

---@return ListedMod[]
function __mods.removed() end

---@return RunningMod[]
function __mods.running() end

---The nearest code of a mod on the stack.
---@return integer? place That mod's, in `running`.
---@return string? path
function __mods.calling() end

---Where strangers have files of one path, the path of the calling mod's.
---@generic T
---@param path T
---@return T
function __mods.ownPath(path) end

---The picture of a mod, which need not be on.
---@param name string
---@return Image?
function __mods.picture(name) end

---A few random letters, which differ whatever the seed.
---@return string
function __mods.tag() end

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

function __mods.switchAllOff() end

---Switches a game of the shelf on, and the others off.
---@param name string
function __mods.play(name) end

---@param path string That of an installed mod.
function __mods.remove(path) end

---@param path string That of a removed mod, or of an earlier version.
function __mods.bringBack(path) end

---Makes the starter mod, switches it on, and opens it in the workbench beside a Zen board.
function __mods.create() end

function __mods.openWorkbench() end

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
---@field folder string That of the mod.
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

---Checks and zips one of `folders`, and shows where.
---@param name string
function __mods.pack(name) end

---Gives a level's file the place of another of its pack, by renumbering the files.
---@param path string
---@param otherPath string
function __mods.moveLevel(path, otherPath) end

---Sets a key in the `mod.toml` of one of `folders`.
---@param name string
---@param key 'title'|'author'|'sky'
---@param text string
function __mods.describe(name, key, text) end
