local PagedMenu = require 'screens.paged'

---A dialog that asks for one of the player's own mods.
---@class ModMenu: PagedMenu
local ModMenu = Class { __includes = PagedMenu }

local PER_PAGE = 3

ModMenu.THERE_IS_NONE = tr('First save a level into a pack, or switch one on under Mods.')

---@param game Game
---@return MenuItem
function ModMenu.cancelling(game)
  return { label = tr('Cancel'), activate = game:action('close') }
end

---@return table[]
---@return integer
function ModMenu.rows(_)
  return __mods.folders(), PER_PAGE
end

---@param game Game
---@param choose fun(name: string)
---@return MenuItem[]
function ModMenu:modItems(game, choose)
  local items, countOf = {}, {}
  for _, folder in ipairs((self:rows())) do
    countOf[folder.title] = (countOf[folder.title] or 0) + 1
  end
  for index, folder in ipairs(self:rowsInView()) do
    items[index] = {
      -- A friend's pack is often called 'My Levels' too.
      label = countOf[folder.title] > 1 and folder.name or folder.title,
      activate = function()
        game:close()
        choose(folder.name)
      end,
    }
  end
  local function turn()
    self:turnPage(1)
  end
  items[#items + 1] = self:pageCount() > 1 and { label = tr('More mods'), activate = turn } or nil
  return items
end

return ModMenu
