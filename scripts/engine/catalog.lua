local mods = require 'engine.mods'

---Named entries of one kind, in the order in which they were registered.
---@class Catalog
---@field noun string
---@field entries table<string, any>
---@field list any[] Every entry, in order.
---@field __keepsStrangers? boolean Two mods may each have an entry of one name. `entries` also has each by `Catalog.idOf`.
---@field required table<string, string> The Lua type of each field that an entry must have.
---@field defaults table<string, any> What an entry gets for the fields that it leaves out.
---@field prepare? fun(entry: any, replaced: any) Fills in fields that follow from others.
---@field validate? fun(entry: any): string?, integer? Says what is wrong with an entry, and in which row of its `layout`.
---@overload fun(noun: string, required?: table<string, string>): any
local Catalog = Class {}

---When each entry of any catalog was registered.
---@type table<table, integer>
local turnOf, turns = setmetatable({}, { __mode = 'k' }), 0

---@type table<table, RunningMod?>
local ownerOf = setmetatable({}, { __mode = 'k' })

---The mod's file that registered each entry.
---@type table<table, string?>
local fileOf = setmetatable({}, { __mode = 'k' })

---A warning for each entry that has replaced another, by accident as it seems. Private.
---@type string[]
Catalog.clashes = {}

---@param noun string What one entry is called in messages.
---@param required? table<string, string>
function Catalog:init(noun, required)
  self.noun, self.required = noun, required or {}
  self.entries, self.list, self.defaults = {}, {}, {}
end

---Says what is wrong with an entry, if anything is.
---@param entry table
---@return string? problem
---@return integer? row
function Catalog:problemWith(entry)
  local missing = {}
  for field, wanted in pairs(self.required) do
    if type(entry[field]) ~= wanted then
      missing[#missing + 1] = ('`%s` must be a %s, not %s'):format(
        field,
        wanted,
        type(entry[field])
      )
    end
  end
  table.sort(missing)
  if missing[1] or not self.validate then
    return missing[1]
  end
  return self.validate(entry)
end

---Whether one entry was registered after another. Private.
---@param a table
---@param b table
---@return boolean
function Catalog.isLater(a, b)
  return (turnOf[a] or 0) > (turnOf[b] or 0)
end

---Rises with each entry that is registered in any catalog. Private.
---@return integer
function Catalog.turn()
  return turns
end

---Whether a table has been registered in any catalog. Private.
---@param object table
---@return boolean
function Catalog.isEntry(object)
  return turnOf[object] ~= nil
end

---The mod that an entry belongs to, unless it is the game's. One that replaces another on purpose
---belongs where that did. Private.
---@param entry? table
---@return RunningMod?
function Catalog.ownerOf(entry)
  return ownerOf[entry]
end

---@param entry? table
---@return string? name That mod's.
---@return string? title
function Catalog.modOf(entry)
  local mod = ownerOf[entry] or {}
  return mod.name, mod.title
end

---The mod's file that registered an entry. Private.
---@param entry table
---@return string?
function Catalog.fileOf(entry)
  return fileOf[entry]
end

---An entry's name, with its mod's in front. Private.
---@param entry table
---@return string
function Catalog.idOf(entry)
  return mods.qualify(Catalog.modOf(entry), entry.name)
end

---The entry that a mod means by a name: its own, or that of a mod that it builds on, or any. Private.
---@param name string
---@param mod? RunningMod
---@return any
function Catalog:find(name, mod)
  if mod and self.__keepsStrangers and type(name) == 'string' then
    for _, modName in ipairs { mod.name, unpack(mod.kin) } do
      if self.entries[mods.qualify(modName, name)] then
        return self.entries[mods.qualify(modName, name)]
      end
    end
  end
  return self.entries[name]
end

---@param catalog Catalog
---@param entry? table
---@return integer?
local function placeOf(catalog, entry)
  for number, other in ipairs(catalog.list) do
    if other == entry then
      return number
    end
  end
end

---@param catalog Catalog
---@param entry table
---@param value? table What each of the entry's names now leads to.
local function index(catalog, entry, value)
  local owner = catalog.__keepsStrangers and ownerOf[entry] or {}
  catalog.entries[entry.name] = value
  for _, modName in ipairs { owner.name, owner.formerName } do
    catalog.entries[mods.qualify(modName, entry.name)] = value
  end
end

---A path that was put together, and that a stranger uses too, must still lead to the mod's own file.
---@param entry table
local function claimPaths(entry)
  for _, field in ipairs { 'image', 'imageOver', 'sky' } do
    local value = rawget(entry, field)
    rawset(entry, field, value and __mods.ownPath(value))
    for key, path in pairs(type(value) == 'table' and value or {}) do
      value[key] = __mods.ownPath(path)
    end
  end
end

---@param catalog Catalog
---@param old table
---@param mod RunningMod
---@param file? string
---@return string?
local function clashWith(catalog, old, mod, file)
  local what, owner = ("%s '%s'"):format(catalog.noun, old.name), ownerOf[old]
  if owner and not mods.buildsOn(mod, owner) then
    local message =
      "%s: '%s' replaces that of '%s'. Rename one. If it is meant to, say after = [\"%s\"]"
    return message:format(what, mod.name, owner.name, owner.name)
  elseif catalog.__keepsStrangers and owner == mod and fileOf[old] ~= file then
    return ('%s is in both %s and %s, and only the second counts'):format(what, fileOf[old], file)
  end
end

---Gives an entry those fields of another that it leaves out.
---@param entry table
---@param source table
function Catalog.fillIn(entry, source)
  for field, value in pairs(source) do
    if entry[field] == nil then
      entry[field] = value
    end
  end
end

---Adds an entry. One with the same name is replaced, and gives up its place in the order.
---@param name string
---@param entry table
---@return any
function Catalog:register(name, entry)
  if type(self) ~= 'table' then
    error("'register' is a method: call it with a colon", 2)
  elseif type(name) ~= 'string' or type(entry) ~= 'table' then
    error(("a %s is registered as :register('name', { ... })"):format(self.noun), 2)
  end
  local mod = mods.loading()
  local old = self:find(name, mod)
  local isStrangers = not mods.buildsOn(mod, ownerOf[old])
  old = not (isStrangers and self.__keepsStrangers) and old or nil
  entry.name = name
  claimPaths(entry)
  if self.prepare then
    self.prepare(entry, old)
  end
  Catalog.fillIn(entry, self.defaults)
  local problem, row = self:problemWith(entry)
  if problem then
    local place = row and live.__placeOfRow(entry.layout, row)
    local message = ("%s '%s': %s"):format(self.noun, name, problem)
    error(place and place .. ': ' .. message or message, place and 0 or 2)
  end
  if mod then
    local _, file = mods.calling()
    Catalog.clashes[#Catalog.clashes + 1] = old and clashWith(self, old, mod, file)
    fileOf[entry] = file
  end
  if old and not isStrangers then
    mod = ownerOf[old]
  end
  turns = turns + 1
  turnOf[entry], ownerOf[entry] = turns, mod
  self.list[old and placeOf(self, old) or #self.list + 1] = entry
  index(self, entry, entry)
  return entry
end

---Takes an entry out. An unknown name is an error that lists the known ones.
---@param name string
function Catalog:remove(name)
  local entry = self:find(name, mods.calling()) or error(self:unknown(name), 2)
  table.remove(self.list, placeOf(self, entry))
  index(self, entry, nil)
  for _, other in ipairs(self.list) do
    self.entries[entry.name] = other.name == entry.name and other or self.entries[entry.name]
  end
end

---The entries by their `order`. Private.
---@return any[]
function Catalog:inOrder()
  local sorted = {}
  for _, entry in ipairs(self.list) do
    local place = #sorted + 1
    while place > 1 and sorted[place - 1].order > entry.order do
      place = place - 1
    end
    table.insert(sorted, place, entry)
  end
  return sorted
end

---The entry of that name. An unknown name is an error that lists the known ones.
---@param name string
---@return any
function Catalog:get(name)
  return self:find(name, self.__keepsStrangers and mods.calling() or nil)
    or error(self:unknown(name), 2)
end

---The entry's place in `list`.
---@param name string
---@return integer?
function Catalog:numberOf(name)
  return placeOf(self, self.entries[name])
end

---The names of the entries, in order. Private.
---@return string[]
function Catalog:names()
  local names = {}
  for number, entry in ipairs(self.list) do
    names[number] = entry.name
  end
  return names
end

---The message for a name that nothing has.
---@param name any
---@return string
function Catalog:unknown(name)
  local choices = table.concat(self:names(), ', ')
  return ("there is no %s named '%s'; the choices are %s"):format(self.noun, name, choices)
end

return Catalog
