-- How a mod is shown in a list.

local layout = require 'view.layout'
local text = require 'view.text'
local theme = require 'view.theme'
local widgets = require 'view.widgets'

local modRow = {}

local CHANGES = {
  rules = 'Changes the rules. Each set of such mods has its own stars and saves, and your others are kept.',
  levels = 'Adds levels. Your stars and saved games stay as they are.',
  games = 'A game of its own, under More games. Your stars and saved games stay as they are.',
  looks = 'Changes the looks. Your stars and saved games stay as they are.',
}

local DESCRIPTION_SIZE, NAMED_MODS = 18, 8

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
  local author = mod.author == '' and '' or ('By %s. '):format(mod.author)
  return author .. CHANGES[mod.isGame and 'games' or mod.changes] .. (#needs < 400 and needs or '')
end

---All that the row has no room for.
---@param mod ListedMod
---@return string
function modRow.about(mod)
  if mod.origin == 'removed' then
    return 'You removed this. It comes back with its stars and saved games.\n' .. mod.path
  end
  local words = mod.problem and ("It can't run: %s."):format(mod.problem)
    or mod.doubt
    or modRow.effectOf(mod)
  return mod.path and words .. '\n' .. mod.path or words
end

---Such as 'Wide, Pixel and 2 more'.
---@param mods Manifest[]
---@param most integer
---@return string
function modRow.titlesOf(mods, most)
  local titles = {}
  for order = 1, math.min(#mods, most) do
    titles[order] = mods[order].title
  end
  return table.concat(titles, ', ')
    .. (#mods > most and (' and %d more'):format(#mods - most) or '')
end

---Names the mods that are on, in the order in which they run, beside a panel's heading.
---@param running Manifest[]
---@param panel Box
function modRow.drawOrder(running, panel)
  local words = running[2] and 'In order: ' .. modRow.titlesOf(running, NAMED_MODS) or ''
  local box = layout.box(panel.x + 30, panel.y + 20, panel.width / 2 - 110, 64)
  text.paragraph(words, box, { size = 18, color = theme.quiet, align = 'left' })
end

---The button of an installed mod's row that leads to Remove and Bring back.
---@param row Box
---@return Box
function modRow.optionsBox(row)
  return layout.box(row.x + row.width - 170, row.y + row.height / 2 - 20, 44, 38)
end

---@param mod ListedMod
---@param box Box
---@param isSelected boolean
function modRow.draw(mod, box, isSelected)
  local x, width = box.x + 20, box.width - (mod.path and 200 or 148)
  local trouble = mod.problem and mod.problem:gsub('^it', 'It')
    or mod.doubt and 'Its mod.toml is not right.'
  widgets.row(box, isSelected)
  local ink = (mod.problem or mod.origin == 'removed') and theme.quiet or theme.text
  text.line(
    modRow.titleOf(mod),
    x,
    box.y + 24,
    width,
    { size = 24, bold = true, color = ink, align = 'left' }
  )
  local style =
    { size = DESCRIPTION_SIZE, color = trouble and theme.urgent or theme.quiet, align = 'left' }
  local words = text.shortened(trouble or mod.description, DESCRIPTION_SIZE, width, 2)
  local height = math.min(text.heightOf(words, width, style), box.height - 46)
  text.paragraph(words, layout.box(x, box.y + 40, width, height), style)
  local options = modRow.optionsBox(box)
  if mod.origin == 'removed' then
    options.width = 148
    widgets.button({ box = options, label = 'Bring back' }, false)
    return
  elseif mod.origin == 'installed' then
    widgets.button({ box = options, label = '...' }, layout.isPointerIn(options))
  end
  if mod.isOn or not mod.problem then
    widgets.switch(box, mod.isOn)
  end
  if mod.order then
    local number = { size = 15, bold = true, color = theme.gold }
    text.line('no. ' .. mod.order, box.x + box.width - 116, box.y + box.height / 2 - 31, 94, number)
  end
end

return modRow
