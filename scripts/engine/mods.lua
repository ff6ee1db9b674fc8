-- The mods that are on, and the names under which what they add is kept apart. Private.

local mods = {}

---In the order in which they run.
mods.running = __mods.running()

---@type table<string, RunningMod?>
local byName = {}
for _, mod in ipairs(mods.running) do
  byName[mod.name], byName[mod.formerName or mod.name] = mod, mod
end

---@param name? string
---@return RunningMod?
function mods.named(name)
  return byName[name]
end

---The last that changes rules, if any does.
---@return RunningMod?
function mods.changingRules()
  local found
  for _, mod in ipairs(mods.running) do
    found = mod.changes == 'rules' and mod or found
  end
  return found
end

---The one whose script is loading, if one is.
---@return RunningMod?
function mods.loading()
  return byName[__mods.loading()]
end

---The one whose code is running, and where.
---@return RunningMod?
---@return string? path
function mods.calling()
  local place, path = __mods.calling()
  return mods.running[place], path
end

---Whether a mod may replace what another has added. Nil is the game.
---@param mod? RunningMod
---@param other? RunningMod
---@return boolean
function mods.buildsOn(mod, other)
  for _, name in ipairs(mod and other and mod.kin or {}) do
    if byName[name] == other then
      return true
    end
  end
  return not mod or not other or mod == other
end

---A name with its mod's in front, so that no stranger has it.
---@param modName? string Nil for the game.
---@param name string
---@return string
function mods.qualify(modName, name)
  return modName and modName .. ':' .. name or name
end

return mods
