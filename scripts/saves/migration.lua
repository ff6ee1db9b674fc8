-- Turns the one saved game of format 1 into the form of format 2.

local extras = require 'saves.extras'

local migration = {}

---@param value any
---@return table
local function asTable(value)
  return type(value) == 'table' and value or {}
end

---Whatever is damaged is passed on as it is, for the vetting of format 2 to name.
---@param old table It is changed in place.
---@return table
function migration.fromFormat1(old)
  local board, play = asTable(old.board), asTable(old.extras)
  play.timer, play.collected = old.timer, old.collected
  local objects =
    { play = { play = play }, board = { board = asTable(board.extras) }, cell = {}, tile = {} }
  old.extras, old.timer, old.collected, board.extras = nil, nil, nil, nil
  for _, note in pairs(asTable(board.cells)) do
    if type(note) == 'table' and type(note.x) == 'number' and type(note.y) == 'number' then
      local name = extras.nameOfCell(note.x, note.y)
      objects.cell[name], objects.tile[name] = asTable(note.cellExtras), asTable(note.tileExtras)
      note.cellExtras, note.tileExtras = nil, nil
    end
  end

  local groups = {}
  for kind, named in pairs(objects) do
    groups[kind] = { objects = named, builtIn = {} }
  end
  old.fields = storage.__pack(groups)
  -- Format 1 left out what was not plain data, so a field that is absent was not always removed.
  old.fields.made = nil
  old.notes = { isPlayed = old.moves ~= 0 or old.score ~= 0 }
  return old
end

return migration
