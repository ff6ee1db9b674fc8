-- A save is a file that anyone may have edited, so each value is vetted as it is read.

local mods = require 'engine.mods'

local vetting = {}

-- Past this, a number can't tell one whole value from the next.
local LARGEST = 2 ^ 53

---What vetting raises. Any other error is a fault in the scripts, and says nothing about the save.
---@class Refusal
---@field reason string
---@field isMissing? boolean The save is sound, but names something that the game now lacks.

---@param reason string
---@param isMissing? boolean
function vetting.refuse(reason, isMissing)
  error { reason = reason, isMissing = isMissing }
end

---Vets a value, and gives the first refusal.
---@param vet function
---@param ... any
---@return Refusal?
function vetting.refusalOf(vet, ...)
  local succeeded, problem = pcall(vet, ...)
  if succeeded then
    return nil
  elseif type(problem) ~= 'table' then
    error(problem, 0)
  end
  return problem
end

---@param value any
---@param wanted type
---@param what string Its name in the save.
---@return any value
function vetting.type(value, wanted, what)
  if type(value) ~= wanted then
    vetting.refuse(('%s should be a %s, but is %s'):format(what, wanted, type(value)))
  end
  return value
end

---@param value any
---@param wanted type
---@param what string
---@return any value Which may be nil.
function vetting.optional(value, wanted, what)
  if value ~= nil then
    return vetting.type(value, wanted, what)
  end
end

---@param value any
---@param least? integer
---@param most? integer
---@param what string
---@return integer value
function vetting.whole(value, least, most, what)
  vetting.type(value, 'number', what)
  if value % 1 ~= 0 or value < (least or -LARGEST) or value > (most or LARGEST) then
    vetting.refuse(('%s cannot be %s'):format(what, value))
  end
  return value
end

---Says why an entry is not there.
---@param catalog Catalog
---@param name string As it is saved.
---@return string
function vetting.lackOf(catalog, name)
  local modName, own = name:match('^(.-):(.*)')
  if modName and not mods.named(modName) then
    return tr("the mod '%s' is off", modName)
  end
  -- Translators: The first value is a word of the code, such as 'mode' or 'variety', and stays in English.
  return tr("there is no %s named '%s'", catalog.noun, own or name)
end

---@param catalog Catalog
---@param name any
---@return string name
function vetting.registered(catalog, name)
  if not catalog.entries[vetting.type(name, 'string', catalog.noun)] then
    vetting.refuse(vetting.lackOf(catalog, name), true)
  end
  return name
end

---Anything else counts as an empty table, and a copy of the save is kept.
---@param value any
---@param what string
---@return table
function vetting.tableOrEmpty(value, what)
  if value ~= nil and type(value) ~= 'table' then
    storage.__copyAside(('%s should be a table, but is %s'):format(what, type(value)))
  end
  return type(value) == 'table' and value or {}
end

return vetting
