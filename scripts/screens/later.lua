-- A reload on the board needs no menu and no editor. So they load when a script first looks into
-- `registry.screens`, or requires one of them. Private.

local Catalog = require 'engine.catalog'
local registry = require 'registry'

local screens = registry.screens
local catchUp

screens.entries, screens.list = nil, nil
setmetatable(screens, {
  __index = function(_, field)
    if field ~= 'entries' and field ~= 'list' then
      return Catalog[field]
    end
    catchUp()
    return rawget(screens, field)
  end,
})

catchUp = live.__putOff({ 'editor/', 'screens/', 'view/' }, function()
  setmetatable(screens, Catalog)
  screens.entries, screens.list = {}, {}
  require 'screens.all'
end)
