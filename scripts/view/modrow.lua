-- How a mod is shown in a list.

local layout = require 'view.layout'
local text = require 'view.text'
local theme = require 'view.theme'
local widgets = require 'view.widgets'
local wording = require 'engine.wording'

local modRow = {}

local CHANGES = {
  rules = tr(
    'Changes the rules. Each set of such mods has its own stars and saves, and your others are kept.'
  ),
  levels = tr('Adds levels. Your stars and saved games stay as they are.'),
  games = tr('A game of its own, under More games. Your stars and saved games stay as they are.'),
  looks = tr('Changes the looks. Your stars and saved games stay as they are.'),
}

local DESCRIPTION_SIZE, NAMED_MODS = 18, 8

---@param mod Manifest
---@return string
function modRow.titleOf(mod)
  return mod.version == '' and mod.title
    or tr.context('mod and version', '%s (%s)', mod.title, mod.version)
end

---What it means for the player's progress, and what else it needs.
---@param mod Manifest
---@return string
function modRow.effectOf(mod)
  local needs = wording.list(mod.needs)
  return wording.sentences(
    mod.author ~= '' and tr('By %s.', mod.author),
    CHANGES[mod.isGame and 'games' or mod.changes],
    -- Translators: The names of other mods.
    needs ~= '' and #needs < 400 and tr('Needs %s.', needs)
  )
end

---All that the row has no room for.
---@param mod ListedMod
---@return string
function modRow.about(mod)
  if mod.origin == 'removed' then
    return tr('You removed this. It comes back with its stars and saved games.') .. '\n' .. mod.path
  end
  local words = mod.problem and tr("It can't run: %s.", mod.problem)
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
    titles[order] = tr(mods[order].title)
  end
  local list = wording.list(titles)
  -- Translators: A list of mods, and how many others there are.
  return #mods > most and tr('%s and %d more', list, #mods - most) or list
end

---Names the mods that are on, in the order in which they run, beside a panel's heading.
---@param running Manifest[]
---@param panel Box
function modRow.drawOrder(running, panel)
  -- Translators: The mods that are on, in the order in which they run.
  local words = running[2] and tr('In order: %s', modRow.titlesOf(running, NAMED_MODS)) or ''
  local box = layout.box(panel.x + 30, panel.y + 12, panel.width / 2 - 110, 78)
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
  local trouble = mod.problem and wording.capitalized(mod.problem)
    or mod.doubt and tr('Its mod.toml is not right.')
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
  local lines = theme.hasLargerText and 3 or 2
  local words = text.shortened(trouble or mod.description, DESCRIPTION_SIZE, width, lines)
  local height = math.min(text.heightOf(words, width, style), box.height - 46)
  text.paragraph(words, layout.box(x, box.y + 40, width, height), style)
  local options = modRow.optionsBox(box)
  if mod.origin == 'removed' then
    options.width = 148
    widgets.button({ box = options, label = tr('Bring back') }, false)
    return
  elseif mod.origin == 'installed' then
    widgets.button({ box = options, label = '...' }, layout.isPointerIn(options))
  end
  if mod.isOn or not mod.problem then
    widgets.switch(box, mod.isOn)
  end
  if mod.order then
    local number = { size = 15, bold = true, color = theme.gold }
    -- Translators: A mod's place in the order in which they run.
    text.line(
      tr('no. %d', mod.order),
      box.x + box.width - 116,
      box.y + box.height / 2 - 31,
      94,
      number
    )
  end
end

return modRow
