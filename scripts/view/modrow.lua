-- How a mod is shown in a list.

local layout = require 'view.layout'
local text = require 'view.text'
local theme = require 'view.theme'
local widgets = require 'view.widgets'

local modRow = {}

local CHANGES = {
  rules = 'Changes the rules, so it keeps stars and saved games of its own.',
  levels = 'Adds levels. Your stars and saved games stay as they are.',
  looks = 'Changes the looks. Your stars and saved games stay as they are.',
}

local ORIGINS = { named = 'from the command line', installed = 'installed', shipped = 'shipped' }

-- More would have to be too small to read.
local DESCRIPTION_BYTES = 170

---@param words string
---@return string
local function shortened(words)
  if #words <= DESCRIPTION_BYTES then
    return words
  end
  -- The last character may have been cut in two.
  return (words:sub(1, DESCRIPTION_BYTES):gsub('[^\128-\191][\128-\191]*$', '...'))
end

---@param mod Manifest
---@return string
function modRow.titleOf(mod)
  return mod.version == '' and mod.title or mod.title .. ' ' .. mod.version
end

---All that the row has no room for.
---@param mod ListedMod
---@return string
function modRow.about(mod)
  local version = mod.version == '' and '' or ' ' .. mod.version
  local needs = mod.needs[1] and (' Needs %s.'):format(table.concat(mod.needs, ', ')) or ''
  local rest = mod.problem and ("It can't run: %s."):format(mod.problem)
    or mod.doubt
    or CHANGES[mod.changes] .. shortened(needs)
  return ('%s%s, %s. %s'):format(mod.name, version, ORIGINS[mod.origin], rest)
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
    mod.title,
    x,
    box.y + 24,
    width,
    { size = 24, bold = true, color = ink, align = 'left' }
  )
  local style = { size = 18, color = trouble and theme.urgent or theme.quiet, align = 'left' }
  local words = shortened(trouble or mod.description)
  local height = math.min(text.heightOf(words, width, style), box.height - 46)
  text.paragraph(words, layout.box(x, box.y + 40, width, height), style)
  if mod.isOn or not mod.problem then
    widgets.switch(box, mod.isOn)
  end
end

return modRow
