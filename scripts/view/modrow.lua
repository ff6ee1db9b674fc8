-- How a mod is shown in a list.

local layout = require 'view.layout'
local text = require 'view.text'
local theme = require 'view.theme'
local widgets = require 'view.widgets'

local modRow = {}

local CHANGES = {
  rules = 'Changes the rules. Each set of such mods has its own stars and saves, and your others are kept.',
  levels = 'Adds levels. Your stars and saved games stay as they are.',
  looks = 'Changes the looks. Your stars and saved games stay as they are.',
}

local DESCRIPTION_SIZE = 18

---As much as fits on two lines.
---@param words string
---@param width number
---@return string
local function shortened(words, width)
  local _, lines = text.font(DESCRIPTION_SIZE):getWrap(words, width)
  if lines[3] then
    _, lines = text.font(DESCRIPTION_SIZE):getWrap(words, width - 20)
    return lines[1] .. '\n' .. lines[2] .. '...'
  end
  return words
end

---@param mod Manifest
---@return string
function modRow.titleOf(mod)
  return mod.version == '' and mod.title or ('%s (%s)'):format(mod.title, mod.version)
end

---What it means for the player's progress, and what else it needs.
---@param mod Manifest
---@return string
function modRow.effectOf(mod)
  local needs = mod.needs[1] and (' Needs %s.'):format(table.concat(mod.needs, ', ')) or ''
  return CHANGES[mod.changes] .. (#needs < 400 and needs or '')
end

---All that the row has no room for.
---@param mod ListedMod
---@return string
function modRow.about(mod)
  local words = mod.problem and ("It can't run: %s."):format(mod.problem)
    or mod.doubt
    or modRow.effectOf(mod)
  return mod.path and words .. '\n' .. mod.path or words
end

---@param mod ListedMod
---@param box Box
---@param isSelected boolean
function modRow.draw(mod, box, isSelected)
  local x, width = box.x + 20, box.width - 148
  local trouble = mod.problem and mod.problem:gsub('^it', 'It')
    or mod.doubt and 'Its mod.toml has a mistake.'
  widgets.row(box, isSelected)
  local ink = mod.problem and theme.quiet or theme.text
  text.line(
    modRow.titleOf(mod),
    x,
    box.y + 24,
    width,
    { size = 24, bold = true, color = ink, align = 'left' }
  )
  local style =
    { size = DESCRIPTION_SIZE, color = trouble and theme.urgent or theme.quiet, align = 'left' }
  local words = shortened(trouble or mod.description, width)
  local height = math.min(text.heightOf(words, width, style), box.height - 46)
  text.paragraph(words, layout.box(x, box.y + 40, width, height), style)
  if mod.isOn or not mod.problem then
    widgets.switch(box, mod.isOn)
  end
end

return modRow
