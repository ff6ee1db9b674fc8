-- The player's own mods and level files, which the editor may write to.

local Catalog = require 'engine.catalog'
local contents = require 'editor.model.contents'
local registry = require 'registry'

local files = {}

---By name. Any change on disk loads this module again.
---@type table<string, LevelFile>?
local byName

---The file of a level, if the editor may rewrite it.
---@param name? string
---@return LevelFile?
function files.named(name)
  if not byName then
    byName = {}
    for _, file in ipairs(__mods.levelFiles()) do
      byName[file.name] = registry.levels.entries[file.name] and file
    end
  end
  return byName[name]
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
