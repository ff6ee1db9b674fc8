-- The keys and the button of each control: those that the player has chosen, or else its own. The
-- choices are stored with the settings. Private.

local registry = require 'registry'
local tables = require 'engine.tables'

local bindings = {}

---@alias BindingSlot 'key'|'otherKey'|'button'

---By a control's name and then by slot. False is a slot that was emptied.
---@alias Choices table<string, table<BindingSlot, string|false>>

---@type BindingSlot[]
bindings.SLOTS = { 'key', 'otherKey', 'button' }

local IS_DIRECTION = { left = true, right = true, up = true, down = true }

---@type Choices?
local known

---Keys that were in a place of WASD when they were last pressed, such as R on a Colemak keyboard.
---A control that has one as its default gives way.
---@type table<string, boolean>
local movesCursor = {}

---The D-pad and the stick always move, and do nothing else.
---@param slot BindingSlot
---@param value any
---@return boolean
function bindings.isFixed(slot, value)
  return slot == 'button' and IS_DIRECTION[value] or false
end

---@param slot BindingSlot
---@param value any
---@return boolean
local function exists(slot, value)
  return (pcall(slot == 'button' and input.__checkButton or input.__checkKey, value))
end

---@param control Control
---@return string?
function registry.controls.validate(control)
  for _, slot in ipairs(bindings.SLOTS) do
    if control[slot] ~= nil and not exists(slot, control[slot]) then
      local kind = slot == 'button' and "a gamepad's button, such as 'west'" or "a key, such as 'b'"
      return ('`%s` must be the name of %s'):format(slot, kind)
    end
  end
  if control.where ~= nil and control.where ~= 'board' and control.where ~= 'menus' then
    return "`where` must be 'board', 'menus' or nil"
  elseif control.isEssential and not (control.key and control.button) then
    return 'an essential control needs a `key` and a `button`'
  end
end

---Whether two controls are asked for on the same screens, and so can't share a key.
---@param a Control
---@param b Control
---@return boolean
local function meet(a, b)
  return not a.where or not b.where or a.where == b.where
end

---Whether the player has put a key or a button somewhere else than in this slot.
---@param choices Choices
---@param control Control
---@param slot BindingSlot
---@param value string
---@return boolean
local function isTaken(choices, control, slot, value)
  for name, slots in pairs(choices) do
    local other = registry.controls.entries[name]
    for otherSlot, chosen in pairs(other and meet(control, other) and slots or {}) do
      local isOneDevice = (slot == 'button') == (otherSlot == 'button')
      if chosen == value and isOneDevice and (other ~= control or otherSlot ~= slot) then
        return true
      end
    end
  end
  return false
end

---@param choices Choices
---@param control Control
---@param slot BindingSlot
---@return string? value
---@return boolean? isByPlace It is a letter of WASD, which lie together on any keyboard.
local function valueIn(choices, control, slot)
  local chosen, own = (choices[control.name] or {})[slot], control[slot]
  if chosen ~= nil then
    return chosen or nil
  elseif slot == 'otherKey' and IS_DIRECTION[control.name] then
    return own, true
  elseif movesCursor[own] and not control.isEssential then
    return nil
  end
  return own and not isTaken(choices, control, slot, own) and own or nil
end

---The first control that would share a key, or that is essential and would have none.
---@param choices Choices
---@return Control?
local function victimOf(choices)
  for _, control in ipairs(registry.controls.list) do
    for _, slot in ipairs(bindings.SLOTS) do
      local value, isByPlace = valueIn(choices, control, slot)
      local isShared = value and not isByPlace and isTaken(choices, control, slot, value)
      if isShared or not value and control.isEssential and slot ~= 'otherKey' then
        return control
      end
    end
  end
end

---A stored value that makes no sense counts as the default, and all do if they would lock the player out.
---@return Choices
local function read()
  local stored, choices = storage.getShared('controls'), {}
  for name, slots in pairs(type(stored) == 'table' and stored or {}) do
    choices[name] = {}
    for _, slot in ipairs(type(slots) == 'table' and bindings.SLOTS or {}) do
      local value = slots[slot]
      local isFixed = bindings.isFixed(slot, name) or bindings.isFixed(slot, value)
      if not isFixed and (value == false or exists(slot, value)) then
        choices[name][slot] = value
      end
    end
  end
  return next(choices) and victimOf(choices) and {} or choices
end

---@return Choices
local function current()
  known = known or read()
  return known
end

---Call once in each update. Another window may change the choices, and only a press shows where a letter lies.
function bindings.update()
  known = nil
  local key = input.getPressed()
  if key then
    movesCursor[key] = false
    for name in pairs(IS_DIRECTION) do
      local control = registry.controls.entries[name]
      if control and select(2, bindings.of(control, 'otherKey')) then
        movesCursor[key] = movesCursor[key] or select(2, bindings.pressed(control)) == 'otherKey'
      end
    end
  end
end

---@param control Control
---@param slot BindingSlot
---@return string? value
---@return boolean? isByPlace
function bindings.of(control, slot)
  return valueIn(current(), control, slot)
end

---@param slot BindingSlot
---@param value? string
---@param isByPlace? boolean
---@param orRepeated? boolean
---@return boolean
local function wasPressed(slot, value, isByPlace, orRepeated)
  local ask = slot == 'button' and input.wasButtonPressed
    or isByPlace and input.wasPressedAt
    or input.wasPressed
  return value ~= nil and ask(value --[[@as any]], orRepeated)
end

---The key or the button of a control that has gone down in this update.
---@param control Control
---@param orRepeated? boolean
---@return string? value
---@return BindingSlot? slot
function bindings.pressed(control, orRepeated)
  for _, slot in ipairs(bindings.SLOTS) do
    local value, isByPlace = bindings.of(control, slot)
    -- So a forgotten key, or a button that the next gamepad lacks, locks nobody out.
    local spare = control.isEssential and slot ~= 'otherKey' and control[slot] or nil
    if wasPressed(slot, value, isByPlace, orRepeated) then
      return value, slot
    elseif spare and wasPressed(slot, spare, false, orRepeated) then
      if not isTaken(current(), control, slot, spare) then
        return spare
      end
    end
  end
end

---Whether the player has given a key to an essential control, or to one that is asked for there.
---@param key string
---@param where? 'board'|'menus'
---@return boolean
function bindings.isReserved(key, where)
  for name, slots in pairs(current()) do
    local control = registry.controls.entries[name]
    local isAsked = control and (control.isEssential or where and (control.where or where) == where)
    if isAsked and (slots.key == key or slots.otherKey == key) then
      return true
    end
  end
  return false
end

---Puts what has just been pressed in a slot, or empties it. A control that had it gets the slot's old one.
---@param control Control
---@param slot BindingSlot
---@param value? string
---@return Control? victim It can't be done, for the sake of this one.
---@return Control? partner The other control that has changed.
function bindings.choose(control, slot, value)
  local choices, old, partner = tables.copy(current()), bindings.of(control, slot), nil
  ---@param name any
  ---@param itsSlot BindingSlot
  ---@param new? string
  local function put(name, itsSlot, new)
    choices[name] = choices[name] or {}
    choices[name][itsSlot] = new or false
  end
  for _, other in ipairs(value and registry.controls.list or {}) do
    local _, otherSlot = bindings.pressed(other)
    if otherSlot and meet(control, other) then
      put(other.name, otherSlot, old)
      partner = other ~= control and other or partner
    end
  end
  -- A mod that is switched off must not come back with the same key.
  for name, slots in pairs(choices) do
    for itsSlot, chosen in pairs(slots) do
      if chosen == value and not registry.controls.entries[name] then
        slots[itsSlot] = nil
      end
    end
  end
  put(control.name, slot, value)
  local victim = victimOf(choices)
  if not victim then
    storage.setShared('controls', choices)
    known = choices
  end
  return victim, partner
end

---@return boolean
function bindings.areChanged()
  return next(current()) ~= nil
end

function bindings.reset()
  storage.setShared('controls', nil)
  known = nil
end

return bindings
