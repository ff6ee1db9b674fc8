-- A reload on the board needs no menu and no editor. So they load when a script first looks into
-- `registry.screens`, or requires one of them. Private.

local registry = require 'registry'

local screens = registry.screens
local meta = getmetatable(screens)
local catchUp

screens.entries, screens.list = nil, nil
setmetatable(screens, {
  __index = function(_, field)
    if field ~= 'entries' and field ~= 'list' then
      return meta[field]
    end
    catchUp()
    return rawget(screens, field)
  end,
})

catchUp = live.__putOff({ 'editor/', 'screens/', 'view/' }, function()
  setmetatable(screens, meta)
  screens.entries, screens.list = {}, {}
  require 'screens.all'
end)

-- Only the menus load some files of these folders, and an error in an edit must show at once.
for _, folder in ipairs { 'editor/', 'engine/', 'saves/', 'screens/', 'view/' } do
  if not live.__hasBuiltIn(folder) then
    catchUp()
  end
end
