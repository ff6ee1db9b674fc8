---Named entries of one kind, in the order in which they were registered.
---@class Catalog
---@field noun string
---@field entries table<string, any>
---@field list any[] Every entry, in order.
---@field required table<string, string> The Lua type of each field that an entry must have.
---@field defaults table<string, any> What an entry gets for the fields that it leaves out.
---@field prepare? fun(entry: any, replaced: any) Fills in fields that follow from others.
---@field validate? fun(entry: any): string?, integer? Says what is wrong with an entry, and in which row of its `layout`.
---@overload fun(noun: string, required?: table<string, string>): any
local Catalog = Class {}

---When each entry of any catalog was registered.
---@type table<table, integer>
local turnOf, turns = setmetatable({}, { __mode = 'k' }), 0

---@type table<table, { name: string, title: string }?>
local modOf = setmetatable({}, { __mode = 'k' })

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

---The mod that first registered an entry's name, unless the game did. Private.
---@param entry? table
---@return string? name
---@return string? title
function Catalog.modOf(entry)
  local mod = modOf[entry] or {}
  return mod.name, mod.title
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
  entry.name = name
  if self.prepare then
    self.prepare(entry, self.entries[name])
  end
  Catalog.fillIn(entry, self.defaults)
  local problem, row = self:problemWith(entry)
  if problem then
    local place = row and live.__placeOfRow(entry.layout, row)
    local message = ("%s '%s': %s"):format(self.noun, name, problem)
    error(place and place .. ': ' .. message or message, place and 0 or 2)
  end
  if self.entries[name] then
    modOf[entry] = modOf[self.entries[name]]
  else
    local mod, title = __mods.loading()
    modOf[entry] = mod and title and { name = mod, title = title }
  end
  turns = turns + 1
  turnOf[entry] = turns
  self.list[self.entries[name] and self:numberOf(name) or #self.list + 1] = entry
  self.entries[name] = entry
  return entry
end

---Takes an entry out. An unknown name is an error that lists the known ones.
---@param name string
function Catalog:remove(name)
  table.remove(self.list, self:numberOf(name) or error(self:unknown(name), 2))
  self.entries[name] = nil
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
  return self.entries[name] or error(self:unknown(name), 2)
end

---The entry's place in `list`.
---@param name string
---@return integer?
function Catalog:numberOf(name)
  for number, entry in ipairs(self.list) do
    if entry == self.entries[name] then
      return number
    end
  end
end

---The message for a name that nothing has.
---@param name any
---@return string
function Catalog:unknown(name)
  local names = {}
  for number, entry in ipairs(self.list) do
    names[number] = entry.name
  end
  local choices = table.concat(names, ', ')
  return ("there is no %s named '%s'; the choices are %s"):format(self.noun, name, choices)
end

return Catalog
