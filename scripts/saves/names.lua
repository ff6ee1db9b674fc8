-- The names under which a mod's records and saved games are kept.

local mods = require 'engine.mods'

local names = {}

---Before format 3, a record or a game had no mod's name in front. It goes to the first mod that asks
---for it. That may be the wrong mod, so while that one is off, another may have it too.
---@param mod RunningMod
---@param key string
---@return boolean
local function isHeir(mod, key)
  local heir = storage.get('__heir:' .. key)
  if heir == nil then
    storage.set('__heir:' .. key, mod.name)
  end
  return (mods.named(heir) or mod) == mod
end

---The name of today, and then any under which the same thing was saved before.
---@param mod? RunningMod Nil for the game.
---@param kind 'level'|'mode'|'count'
---@param name string
---@param isInOldSave? any Whether something is saved under the bare name.
---@return string[]
function names.of(mod, kind, name, isInOldSave)
  local all = { mods.qualify(mod and mod.name, name) }
  if mod then
    all[#all + 1] = mod.formerName and mods.qualify(mod.formerName, name)
    all[#all + 1] = isInOldSave and isHeir(mod, kind .. ':' .. name) and name or nil
  end
  return all
end

---A level may have a record under each name that it has had. All of those give the same answer here.
---@param saved string
---@return string
function names.ofLevelToday(saved)
  local owner, name = saved:match('^([^:]*):(.*)')
  owner = owner or storage.get('__heir:level:' .. saved)
  local mod = mods.named(owner)
  return mods.qualify(mod and mod.name or type(owner) == 'string' and owner or nil, name or saved)
end

---Whether a name in the save is of a mod, which need not be on. Format 2 does not say, so there it
---must be that of a mode which is named after the mod.
---@param mod ListedMod
---@param name any
---@return boolean
function names.isOf(mod, name)
  local owner = tostring(name):match('^([^:]*):')
  local mode = not owner and tostring(name):match('^[^/]*')
  return owner == mod.name or owner == mod.folder or mode == mod.folder
end

return names
