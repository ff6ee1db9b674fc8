local MakingDialog = require 'screens.making'
local drafts = require 'saves.drafts'
local fresh = require 'editor.model.fresh'
local registry = require 'registry'

---Waits for a level from the generator of the level of the day, and opens it as a new draft.
---@class SurpriseDialog: MakingDialog
---@field way Way
---@overload fun(way: Way): SurpriseDialog
local SurpriseDialog = Class { __includes = MakingDialog }

-- These days are long past, so none gives a coming level away.
local DAYS = 18000

---@param way Way
function SurpriseDialog:init(way)
  MakingDialog.init(self, 'daily', math.effectRandom(DAYS))
  self.way = way
end

---@param game Game
---@param source Level
function SurpriseDialog:use(game, source)
  local level = fresh.copyOf(source) --[[@as MadeLevel]]
  level.seed, level.titleParts, level.introParts = nil, nil, nil
  game:show('editor', drafts.add { level = level, into = self.way.mod, isFresh = true }, self.way)
end

return registry.screens:register('surprise', SurpriseDialog)
