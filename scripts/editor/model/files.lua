-- The player's own mods and level files, which the editor may write to.

local Catalog = require 'engine.catalog'
local contents = require 'editor.model.contents'
local mods = require 'engine.mods'
local registry = require 'registry'

local files = {}

---By its level, and by the key of its drafts. Any change on disk loads this module again.
---@type table<Level|string, LevelFile>?
local known

---The key under which the unsaved changes to a level's file are kept.
---@param file LevelFile
---@return string
function files.keyOf(file)
  return ('level:%s/%s'):format(file.folder, file.name)
end

---The file of a registered level, if the editor may rewrite it.
---@param levelOrKey? Level|string
---@return LevelFile?
function files.of(levelOrKey)
  if not known then
    known = {}
    for _, file in ipairs(__mods.levelFiles()) do
      local level = registry.levels:find(file.name, mods.named(file.mod))
      if level then
        known[level], known[files.keyOf(file)] = file, file
      end
    end
  end
  return known[levelOrKey]
end

---A mod that new levels can go into.
---@param name? string
---@return { name: string, title: string }?
function files.folder(name)
  for _, folder in ipairs(__mods.folders()) do
    if folder.name == name then
      return folder
    end
  end
end

---The mods that a level can't load without.
---@param level Level
---@return string[]
function files.needsOf(level)
  local parts, isNeeded, needs = {}, {}, {}
  for _, character in ipairs(contents.charactersOf(level)) do
    for _, part in ipairs(contents.partsOf(contents.ofCharacter(level, character) or {})) do
      parts[#parts + 1] = part
    end
  end
  for _, goal in ipairs(level.goals) do
    parts[#parts + 1] = registry.goals.entries[goal.type]
    parts[#parts + 1] = registry.varieties.entries[goal.variety]
  end
  for _, part in ipairs(parts) do
    local mod = Catalog.modOf(part)
    if mod and not isNeeded[mod] then
      isNeeded[mod], needs[#needs + 1] = true, mod
    end
  end
  table.sort(needs)
  return needs
end

return files
